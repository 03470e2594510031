"""Which shape classes the checks of derivatives get. A compiler pays for each, so they share what shapes they can."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from opconform.cases import shape_classes as classes
from opconform.cases.case import Scope
from opconform.cases.shape_classes import MEDIUM
from opconform.cases.shape_selection import (
    ShapeSelection,
    again,
    always,
    eager,
    mixed,
    never,
    nightly,
    other_eager,
    primary,
    primary_eager,
    primary_or_mixed,
    when,
    with_each_choice,
)
from opconform.cases.shape_table import (
    ONE_LONG_AXIS,
    OTHER_COMBINATIONS,
    OUTERMOST_ZERO_SIZE,
    elementwise,
    foremost_common_variants,
    foremost_structures,
    has_only_sizes,
    has_optional_tensors,
    not_elementwise,
    structures,
    takes_no_axis,
)
from opconform.cases.sketch import ShapeSpace, Sketch, VariantOption
from opconform.dtypes import row

LARGEST_ATTRIBUTE = 1e4  # beside a larger one, differences say nothing sure of a gradient


def has_full_sweep(scope: Scope) -> bool:
    """The dtypes of 32 bits or more, of the primary one's kind. The others share its formulas, and get few shapes."""
    own = row(scope.dtype)
    return not own.is_low_precision and own.is_complex == row(scope.spec.model.dtypes.primary).is_complex


def second_eager(space: ShapeSpace) -> bool:
    return other_eager(space) and has_full_sweep(space.scope)


def narrow(space: ShapeSpace) -> bool:
    return row(space.scope.dtype).is_low_precision


def computes(space: ShapeSpace) -> bool:
    return not space.is_copy


def copies_from_several(space: ShapeSpace) -> bool:
    return space.is_copy and len(space.scope.spec.model.gradient) > 1


def another_list(space: ShapeSpace) -> Iterator[Sketch]:
    """The small call with another number of tensors, since it may have had only one."""
    if not primary(space) and any(kind.kind == "tensors" for kind in space.scope.spec.model.args.values()):
        yield from (replace(each, name="small-again", repeats=each.name, turn=1) for each in classes.small()(space))


def only_structure(space: ShapeSpace) -> list[VariantOption]:
    """It costs little, and a framework may have its rules on that path alone."""
    return [] if space.structures[1:] else space.structures


_selection = partial(ShapeSelection, data_group="gradients", largest_attribute=LARGEST_ATTRIBUTE)

GRADIENTS = _selection(
    [
        classes.small(),
        when(
            primary_eager,
            classes.rank(0, 1),
            classes.variant(foremost_common_variants),
            classes.variant(structures),
            classes.rank(5),
            classes.zero_size(outermost=2),
            ONE_LONG_AXIS,
            again(ONE_LONG_AXIS),
            classes.many_short_rows(),
            with_each_choice(OUTERMOST_ZERO_SIZE, classes.rank(5)),
            classes.variant_pair(),
            when(takes_no_axis, classes.long_outer_axis(MEDIUM)),
            classes.wide_variant(),
            when(has_only_sizes, classes.large()),
            classes.attributes(12),
            classes.combination(160),
        ),
        when(second_eager, classes.attributes(3), OTHER_COMBINATIONS),
        when(eager, when(computes, when(narrow, ONE_LONG_AXIS), classes.attributes(2))),
        when(eager, another_list),
        when(nightly, when(other_eager, classes.attributes(3), OTHER_COMBINATIONS)),
    ],
    for_keywords=[
        classes.small(),
        when(primary_eager, OUTERMOST_ZERO_SIZE, ONE_LONG_AXIS, classes.attributes(4)),
        when(eager, when(mixed, ONE_LONG_AXIS, classes.attributes(4), classes.combination(8))),
    ],
)

_EXTREME = [classes.small(), when(computes, when(eager, when(elementwise, ONE_LONG_AXIS), classes.attributes(2)))]
EXTREME_GRADIENTS = _selection(_EXTREME, data_group="extremes", is_thorough=never)

MANY_ELEMENTS = _selection(
    [when(narrow, when(not_elementwise, when(computes, classes.many_gradients())))], data_group="backward-sums"
)
"""For the test of bias. Only the calls are kept in which some tensor first has enough elements for it."""

LONG_SUMS = _selection(
    [when(narrow, classes.long_backward_sum(), otherwise=when(primary_eager, classes.long_backward_sum()))],
    data_group="backward-sums",
)
"""Only the calls are kept in which the gradient of some tensor first is a long sum."""

MIXED_ELEMENTS = _selection(
    [], data_group="backward-sums", for_keywords=[when(mixed, when(not_elementwise, classes.many_gradients()))]
)
MIXED_SUMS = _selection([], data_group="backward-sums", for_keywords=[when(mixed, classes.long_backward_sum())])
"""The last two again, for float32 weights beside 16-bit activations."""

TANGENTS = _selection(
    [
        classes.small(),
        when(
            primary,
            when(computes, classes.attributes(3), otherwise=classes.attributes(1)),
            classes.variant(foremost_structures),
        ),
        when(computes, classes.variant(only_structure)),
        when(narrow, when(has_optional_tensors, classes.attributes(4, sure=4))),
        when(narrow, another_list, when(computes, when(not_elementwise, again(classes.small())))),
        when(nightly, classes.rank(0), OUTERMOST_ZERO_SIZE, classes.variant(structures), classes.attributes(12)),
    ],
    is_thorough=never,
    for_keywords=[when(primary_or_mixed, classes.small())],
)

EXTREME_TANGENTS = _selection(
    [classes.small(), when(primary, when(computes, classes.attributes(3), when(elementwise, ONE_LONG_AXIS)))],
    data_group="extremes",
    is_thorough=never,
)

SECOND_ORDER = _selection(
    [
        classes.small(),
        when(computes, when(primary, classes.attributes(2)), classes.variant(only_structure)),
        when(primary, when(copies_from_several, classes.variant(foremost_structures))),
        when(nightly, classes.variant(foremost_structures), classes.attributes(12)),
    ],
    is_thorough=never,
    for_keywords=[when(primary_or_mixed, classes.small())],
)

SPARE = _selection([classes.attributes(8), classes.combination(24)], is_thorough=always)
"""For a cell whose other calls did not pass, or had no derivative."""
