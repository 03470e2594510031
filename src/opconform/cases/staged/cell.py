"""Which calls of a cell get which scenes."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain, islice

from opconform.arguments import Args, is_default, tensors
from opconform.cases import shape_classes as classes
from opconform.cases import sweep
from opconform.cases.case import Case, Scope, is_plain, result
from opconform.cases.data_groups import fills_for
from opconform.cases.filling import make_case
from opconform.cases.label import Label, Variant
from opconform.cases.shape_selection import ShapeSelection, eager, when
from opconform.cases.shape_table import common_variants, not_elementwise
from opconform.cases.sketch import ShapeSpace, Sketch
from opconform.cases.staged import aliases, sequences
from opconform.cases.staged.buffers import in_buffers
from opconform.cases.staged.case import Abilities, Staged, tells_apart
from opconform.spec.model import SpecModel


def _attributes(model: SpecModel) -> list[str]:
    """With the optional tensors, which a call may give or not."""
    return [name for name, it in model.args.items() if not it.takes_tensors or it.has_default]


def has_attributes(space: ShapeSpace) -> bool:
    return bool(_attributes(space.scope.spec.model))


SHAPES = ShapeSelection(
    [
        # These two start as in the values check, and so get its attributes: a compiler has nothing new to compile.
        classes.small(),
        when(
            eager,
            classes.long_axis(outermost=1),
            classes.aligned(),
            when(not_elementwise, classes.large(), classes.axis_of_1(), classes.all_axes_1()),
            classes.variant(common_variants),
            classes.attributes(3),
            when(has_attributes, classes.combination(6, attributes="random", ranks=(3,))),
            otherwise=classes.attributes(2),  # or a cell would stand or fall with one call's attributes
        ),
    ],
    for_keywords=[when(eager, classes.small(), classes.combination(2, attributes="random"))],
)
# In which to look for answers that differ: `eps` shows only in faint values, and `isnan` only in special ones.
TELLING_FILLS = ("plain", "faint", "spread", "special", "all-zero")


class _Call:
    """A call of the sweep, whose tensors can be filled in many ways."""

    def __init__(self, scope: Scope, sketch: Sketch, drawn: Args) -> None:
        self._scope, self.sketch, self.drawn = scope, sketch, drawn
        self._cases: dict[tuple[str, int], Case] = {}

    @property
    def plain(self) -> Case:
        return self.filled("plain")

    def filled(self, fill: str, round: int = 0) -> Case:
        if (fill, round) not in self._cases:
            label = Label("swept", self.sketch.name, self.sketch.shape_class, fill, True, round)
            self._cases[fill, round] = make_case(self._scope, label, self.drawn, fill)
        return self._cases[fill, round]

    def fillings(self, round: int = 0) -> Iterator[Case]:
        suited = fills_for(self._scope.spec, self._scope.dtype, "all") if tensors(self.plain.args) else ["plain"]
        return filter(is_plain, (self.filled(fill, round) for fill in TELLING_FILLS if fill in suited))

    @cached_property
    def other(self) -> Case | None:
        """With other values, and another answer."""
        return next((case for case in self.fillings(round=1) if tells_apart(case, self.plain)), None)


def staged_cases(scope: Scope, can: Abilities) -> Iterator[Staged]:
    """The calls in a row come first. A cache that they fill may spoil later cases, which would not fail alone."""
    calls = [_Call(scope, *call) for call in sweep.calls(scope, SHAPES, with_state=True)]
    yield from () if scope.few_shapes else _with_other_attributes(scope, calls)
    for call in _valid(calls, "small"):
        yield from sequences.with_other_values(call.plain, call.other, can.can_overwrite) if call.other else ()
    lasting = _valid(calls, "small", "attributes" if scope.few_shapes else "long-axis")
    yield from (sequences.outlasting(it.plain, it.other) for it in lasting if it.other)
    if scope.few_shapes:
        return
    yield from _passed_twice(scope, calls, can)
    if can.can_overwrite:
        yield from _apart(scope, [call for call in calls if not scope.spec.model.may_share_memory(call.drawn)], can)
    if can.has_views:
        yield from _in_buffers(calls, can)


def staged_from(call: Case, can: Abilities) -> Iterator[Staged]:
    """The scenes that need no second call, for one that a user gives."""
    if not is_plain(call):
        return
    yield from aliases.passed_twice(call, can)
    if can.can_overwrite and not result(call).spec.model.may_share_memory(call.args):
        yield aliases.apart_from_earlier_result(call)
        yield from [aliases.apart_from_inputs(call)] if tensors(call.args) else ()
    yield from in_buffers(call, can, "small") if can.has_views else ()


def _valid(calls: list[_Call], *shape_classes: str) -> Iterator[_Call]:
    return (call for call in calls if call.sketch.shape_class in shape_classes and is_plain(call.plain))


def _with_other_attributes(scope: Scope, calls: list[_Call]) -> Iterator[Staged]:
    model, donors = scope.spec.model, [call.drawn for call in calls]
    # Each further call costs a compilation. A framework may have no way to express one of a generator's calls.
    most_bases, most_values = (1, 1) if not scope.is_primary else (2, 1) if model.generator else (1, 2)
    for name in _attributes(model):
        bases = _bases(model, calls, name)
        fillings = (call.fillings() if at < 2 else islice(call.fillings(), 1) for at, call in enumerate(bases))
        found = filter(None, (_telling(cases, name, donors, most_values) for cases in fillings))
        for case, others in islice(found, most_bases):
            for number, other in enumerate(others, 1):
                yield from sequences.in_turn(case, other, name, number)
            if not tensors(case.args):  # it has no values that could differ
                yield sequences.outlasting(case.varied(Variant("scene", f"other-{name}")), others[0])


def _bases(model: SpecModel, calls: list[_Call], attribute: str) -> list[_Call]:
    """The small calls in which it can be changed: of a generator's, those nearest to the defaults come first."""
    kind = model.args[attribute]

    def unusual(call: _Call) -> int:
        return sum(not is_default(call.drawn[name], each.default) for name, each in model.args.items())

    small = [call for call in calls if call.sketch.shape_class in ("small", "attributes", "combination", "variant")]
    small += [call for call in calls if call.sketch.shape_class == "long-axis" and model.elementwise]
    if kind.keyword or kind.kind == "tensor":
        small = [call for call in small if not is_default(call.drawn[attribute], kind.default)]
    return sorted(small, key=unusual) if model.generator else small


def _telling(cases: Iterator[Case], attribute: str, donors: list[Args], most: int) -> tuple[Case, list[Case]] | None:
    for case in cases:
        others = sequences.with_other_attribute(case, attribute, donors)
        if not (first := next(others, None)):
            break
        if telling := sequences.most_telling(case, chain([first], others), most):
            return case, telling
    return None


def _in_buffers(calls: list[_Call], can: Abilities) -> Iterator[Staged]:
    """The small call of a reduction may give one element, which has no layout. Another call then stands in."""
    chosen = list(_valid(calls, "small", "long-axis", "aligned", "large", "variant", "attributes"))
    small = _valid(calls, "small", "attributes", "variant", "combination") if can.forms else ()
    matrix = list(islice((call for call in small if result(call.plain).targets[0].rounded.squeeze().ndim > 1), 1))
    for call in dict.fromkeys(chosen + matrix):
        yield from in_buffers(call.plain, can, "small" if call in matrix else call.sketch.shape_class)


def _passed_twice(scope: Scope, calls: list[_Call], can: Abilities) -> Iterator[Staged]:
    """Only where all lengths are equal do the factors of a product have one shape. A NaN makes `x - x` no 0."""
    is_elementwise = scope.spec.model.elementwise
    shape_classes = ["small", *["aligned"] * (can.has_views or not is_elementwise)]
    calls = [call for call in calls if call.sketch.shape_class in shape_classes]
    cases = [call.plain for call in calls if can.forms or _has_twins(call.plain.args)]
    cases += [call.filled("special") for call in _valid(calls, "small") if is_elementwise and call.plain.operands[1:]]
    for case in filter(is_plain, cases):
        yield from aliases.passed_twice(case, can)


def _has_twins(args: Args) -> bool:
    shapes = [array.shape for array in tensors(args).values()]
    return len(set(shapes)) < len(shapes) or any(isinstance(value, list) for value in args.values())


def _apart(scope: Scope, calls: list[_Call], can: Abilities) -> Iterator[Staged]:
    yield from (aliases.apart_from_earlier_result(call.plain) for call in _valid(calls, "small"))
    for call in _valid(calls, "small", "aligned", "axis-of-1", "all-axes-1", "attributes"):
        yield from [aliases.apart_from_inputs(call.plain)] if tensors(call.plain.args) else ()
    for call in _valid(calls, "small", *["attributes"] * scope.is_primary):
        yield from map(aliases.apart_from_inputs, aliases.idle_calls(call.plain, can.without))
