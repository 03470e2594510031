"""The words in which a check says which shape classes it gets. `shape_table.py` has the stock checks' selections.

A check with needs of its own states them in its own file, and passes them to `sweep.cases`:

    SHAPES = ShapeSelection([small(), when(primary_eager, aligned(), long_axis(1055))], data_group="few")
"""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from opconform.cases.data_groups import DataGroup
from opconform.cases.shape_classes import Shapes
from opconform.cases.sketch import ShapeSpace, Sketch
from opconform.dtypes import row

Condition = Callable[[ShapeSpace], bool]


def always(_: ShapeSpace) -> bool:
    return True


def never(_: ShapeSpace) -> bool:
    return False


def eager(space: ShapeSpace) -> bool:
    return not space.scope.few_shapes


def compiling(space: ShapeSpace) -> bool:
    """The graph and compiled modes, which pay for each shape."""
    return space.scope.few_shapes


def primary(space: ShapeSpace) -> bool:
    return space.scope.is_primary


def primary_eager(space: ShapeSpace) -> bool:
    return primary(space) and eager(space)


def other_eager(space: ShapeSpace) -> bool:
    return not primary(space) and eager(space)


def mixed(space: ShapeSpace) -> bool:
    """16-bit tensors beside float32 ones, or with a float32 result: what a keyword that mixes dtypes is for."""
    return space.keyword in space.scope.spec.model.mixing and row(space.scope.dtype).is_low_precision


def primary_or_mixed(space: ShapeSpace) -> bool:
    return primary(space) or mixed(space)


def with_other_arithmetic(space: ShapeSpace) -> bool:
    """Where a keyword selects another kernel in each dtype."""
    return space.scope.spec.model.changes_the_arithmetic(space.keyword)


def nightly(space: ShapeSpace) -> bool:
    """Its shapes must come last. A call's attributes depend on the calls before it, and an id is for every level."""
    return space.scope.level == "nightly"


def dtype_in(*dtypes: str) -> Condition:
    return lambda space: space.scope.dtype in dtypes


def when(condition: Condition, *shapes: Shapes, otherwise: Shapes = lambda _: ()) -> Shapes:
    return lambda space: _sketches(space, shapes) if condition(space) else otherwise(space)


def again(*shapes: Shapes) -> Shapes:
    """Once more with other attributes, since a framework may have no way to express the first."""

    def sketches(space: ShapeSpace) -> Iterator[Sketch]:
        if space.scope.spec.model.generator or space.has_axes:
            for sketch in _sketches(space, shapes):
                yield replace(sketch, name=f"{sketch.name}-again", repeats=sketch.name, turn=1)

    return sketches


def with_each_choice(*shapes: Shapes) -> Shapes:
    """With three options of each attribute in turn, since one of them, such as a mean, may hide a fault."""

    def sketches(space: ShapeSpace) -> Iterator[Sketch]:
        if any(kind.kind == "choice" for kind in space.scope.spec.model.args.values()):
            for sketch in _sketches(space, shapes):
                for turn in range(3):
                    name = f"{sketch.name}-turn-{turn}"
                    yield replace(sketch, name=name, repeats=sketch.name, turn=turn, attributes="random")

    return sketches


@dataclass(frozen=True)
class ShapeSelection:
    shapes: Sequence[Shapes]  # in the order in which they run
    data_group: DataGroup | None = None  # for them all; by default each class has its own
    is_thorough: Condition = primary_eager  # where every option is tried; elsewhere only each word and flag is
    largest_attribute: float = math.inf
    for_keywords: Sequence[Shapes] = ()  # for each of the op's keywords in turn; the `shapes` get none

    def sketches(self, space: ShapeSpace) -> list[Sketch]:
        """Where two classes sketch a call of the same name, the earlier has it."""
        by_name: dict[str, Sketch] = {}
        for sketch in _sketches(space, self.shapes):
            by_name.setdefault(sketch.name, replace(sketch, data_group=self.data_group or sketch.data_group))
        return list(by_name.values())


def _sketches(space: ShapeSpace, shapes: Sequence[Shapes]) -> Iterator[Sketch]:
    return (sketch for each in shapes for sketch in each(space))
