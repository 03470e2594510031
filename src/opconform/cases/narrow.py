"""What the sweep does otherwise in a narrow dtype."""

from opconform import dtypes
from opconform.arguments import leaves, tensors
from opconform.cases import shape_classes as classes
from opconform.cases.case import Case, Scope
from opconform.cases.shape_selection import ShapeSelection, again, eager, when
from opconform.cases.shape_table import OUTERMOST_ZERO_SIZE, common_variants, not_elementwise
from opconform.dtypes import DType
from opconform.judge.answer import Result

FEW_SHAPES = ShapeSelection(
    [
        classes.small(),
        classes.long_axis(outermost=1),
        when(
            eager,
            again(classes.long_axis(outermost=1)),
            OUTERMOST_ZERO_SIZE,
            classes.long_outer_axis(),
            classes.variant(common_variants),
        ),
        when(not_elementwise, classes.attributes(2, vector_loop=True)),
    ],
    for_keywords=[classes.small("one")],
)
"""Their lengths are odd, so that rows begin and end inside a byte that packs two elements."""


def gets_few_shapes(scope: Scope) -> bool:
    """A copy moves bytes as in the other dtypes, and a cast has cases of its own. Shapes cost a compiler dearly."""
    model = scope.spec.model
    is_cast = model.elementwise and any(kind.kind == "dtype" and kind.also for kind in model.args.values())
    return scope.dtype in dtypes.NARROW and not scope.is_primary and (is_cast or model.accuracy.kind == "copied")


def narrow_dtypes_in(case: Case) -> list[str]:
    """Those of its tensors, its attributes and its outputs."""
    found = [dtypes.name_of(array.dtype) for array in tensors(case.args).values()]
    found += [str(dtype) for _, dtype in leaves(case.args, DType)]
    found += [target.dtype for target in case.answer.targets] if isinstance(case.answer, Result) else []
    return [dtype for dtype in found if dtype in dtypes.NARROW]
