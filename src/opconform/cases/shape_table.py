"""Which check gets which shape classes, by level, mode and dtype. The smoke level runs only a spec's declared cases.

The primary dtype in eager mode gets every class. The other cells share a few, packed with many kinds of data, since a
new shape costs a compiler a hundred times more than new values do.

The checks of derivatives have their own table, in `derivative_shapes.py`.
"""

from collections.abc import Iterable
from itertools import islice

from opconform.cases import shape_classes as classes
from opconform.cases import tuned_shapes as tuned
from opconform.cases.shape_classes import MEDIUM
from opconform.cases.shape_selection import (
    ShapeSelection,
    again,
    always,
    compiling,
    dtype_in,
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
    with_other_arithmetic,
)
from opconform.cases.sketch import ShapeSpace, Sketch, VariantOption
from opconform.dtypes import FLOAT, HALF, row

# Kinds of op


def elementwise(space: ShapeSpace) -> bool:
    return space.is_elementwise


def not_elementwise(space: ShapeSpace) -> bool:
    return not space.is_elementwise


def takes_rank_0(space: ShapeSpace) -> bool:
    return 0 in space.ranks


def takes_no_axis(space: ShapeSpace) -> bool:
    return not space.has_axis


def has_only_sizes(space: ShapeSpace) -> bool:
    """Such as a product or a convolution, which names each of its lengths and has no main shape."""
    return not space.ranks


def has_many_attributes(space: ShapeSpace) -> bool:
    """Such as a convolution or a pooling."""
    return sum(kind.kind in ("value", "choice", "flag") for kind in space.scope.spec.model.args.values()) > 3


def has_optional_tensors(space: ShapeSpace) -> bool:
    return any(kind.kind == "tensor" and kind.optional for kind in space.scope.spec.model.args.values())


def may_reduce(space: ShapeSpace) -> bool:
    """Such as a loss, whose output is long only with one option of its `reduction`."""
    return "reduction" in space.scope.spec.model.args


def meets_special_values(space: ShapeSpace) -> bool:
    model = space.scope.spec.model
    return model.accuracy.kind == "accumulated" and "special-value" not in model.lacks


def is_tiled(space: ShapeSpace) -> bool:
    sums_floats = space.scope.dtype in FLOAT and space.scope.spec.model.accuracy.kind == "accumulated"
    return not space.is_elementwise and (has_only_sizes(space) or sums_floats)


def sums_in_float16(space: ShapeSpace) -> bool:
    model = space.scope.spec.model
    return space.scope.dtype == "float16" and model.accuracy.kind == "accumulated" and not model.elementwise


def may_be_tuned(space: ShapeSpace) -> bool:
    """The dtypes that networks compute in, in the mode that pays least for a shape."""
    return eager(space) and (space.scope.dtype in ("float32", *HALF) or space.scope.spec.family == "quantized")


def has_one_loop(space: ShapeSpace) -> bool:
    """Its kernels differ little from one alignment to the next."""
    return space.is_elementwise or space.is_copy


# Kinds of variant


def every_variant(space: ShapeSpace) -> Iterable[VariantOption]:
    return space.variants


def common_variants(space: ShapeSpace) -> list[VariantOption]:
    """Those that the op wants in every dtype."""
    return [each for each in space.variants if each.in_every_dtype]


def structures(space: ShapeSpace) -> list[VariantOption]:
    return space.structures


def main_structures(space: ShapeSpace) -> list[VariantOption]:
    """Options 1 and 2 of each, since generators list them by importance."""
    return [each for each in space.structures if each.number <= 2]


def foremost_structures(space: ShapeSpace) -> list[VariantOption]:
    return [each for each in space.structures if each.number == 1]


def foremost_common_variants(space: ShapeSpace) -> Iterable[VariantOption]:
    """One, and another for each of the ranks 0 and 1 that the op does not take."""
    return islice(common_variants(space), 1 + (0 not in space.ranks) + (1 not in space.ranks))


# Parts of classes

OUTERMOST_ZERO_SIZE = classes.zero_size(outermost=1)  # axis 0 is empty, or with only sizes the outermost that may be
ONE_LONG_AXIS = classes.long_axis(MEDIUM, outermost=1)  # the last axis, or with only sizes the outermost that may be
COMPILED_ZERO_SIZES = when(takes_rank_0, classes.zero_size(outermost=3), otherwise=classes.zero_size(outermost=4))
# Its attributes do not count as tested, so that they still get a case with every kind of data.
COMPILED_OUTER_AXIS = classes.long_outer_axis(attributes="random")
OTHER_COMBINATIONS = when(dtype_in(*FLOAT), classes.combination(40), otherwise=classes.combination(20))
OTHER_ARITHMETIC = when(
    always,
    when(has_only_sizes, classes.large(), otherwise=ONE_LONG_AXIS),
    when(elementwise, classes.attributes(4, vector_loop=True), otherwise=classes.attributes(2, data_group="few")),
    when(primary, classes.variant(main_structures), classes.attributes(12, first=9, data_group="few")),
    when(has_only_sizes, again(classes.large())),  # the first may have had an option that changes little
)
MIXED_DTYPES = when(
    always,
    OUTERMOST_ZERO_SIZE,
    classes.rank(4),
    classes.long_axis(),
    classes.long_outer_axis(),
    classes.aligned(),
    classes.attributes(6, first=3, data_group="few"),
    when(not_elementwise, classes.combination(12)),
)


def sampled_zero_sizes(space: ShapeSpace) -> Iterable[Sketch]:
    """One; and more where the sample is small, for want of rank 4 and of long axes."""
    others = (4 in space.ranks) + len([*classes.long_axis()(space)])
    return classes.zero_size(outermost=max(1, 3 - others))(space)


def past_its_own_indices(space: ShapeSpace) -> Iterable[Sketch]:
    """For an op such as `one_hot`, whose indices have the dtype under test."""
    model, facts = space.scope.spec.model, row(space.scope.dtype)
    kinds = [model.args[name] for name in model.index_arguments]
    has_own = facts.is_integer and any(kind.kind == "tensor" and not kind.dtype for kind in kinds)
    return classes.indexed_axis(facts.bits)(space) if has_own else ()


# The table

VALUES = ShapeSelection(
    [
        classes.small(),
        when(eager, OUTERMOST_ZERO_SIZE),
        classes.long_axis(),
        when(
            eager,
            classes.long_outer_axis(),
            classes.many_short_rows(),
            classes.longest_axis(),
            when(dtype_in("float32", "float64"), classes.dense()),  # the 16-bit dtypes get every value instead
        ),
        when(
            primary_eager,
            classes.variant(every_variant),
            classes.rank(),
            classes.zero_size(then_all=True),
            classes.large(),
            classes.aligned(),
            classes.large_edges(),
            classes.all_axes_1(),
            classes.block_length(),
            classes.long_middle_axis(),
            classes.longest_outer_axis(),
            classes.large_square(),
            classes.size_edge(),
            classes.two_long_sizes(),
            classes.many_long_sizes(),
            classes.axis_of_1(),
            classes.middle_axis(),
            classes.beside_an_axis_of_1(),
            classes.most_short_rows(),
            classes.every_axis(),
            again(classes.rank(0)),
            when(elementwise, classes.larger_variant(structures)),
            when(not_elementwise, classes.larger_variant(foremost_structures)),
            with_each_choice(OUTERMOST_ZERO_SIZE, ONE_LONG_AXIS),
            when(may_reduce, with_each_choice(classes.longest_axis())),
            classes.variant_pair(),
            classes.smallest_variant(),
            classes.largest_variant(),
            # A framework may have no way to express some of these calls, and only they get every kind of data.
            when(has_many_attributes, classes.attributes(4, vector_loop=True, sure=4)),
            classes.attributes(24, vector_loop=True),
            classes.combination(160),
            when(has_optional_tensors, classes.second_options()),
            when(meets_special_values, classes.two_long_edges()),
            when(nightly, classes.attributes(48, first=25, vector_loop=True)),
        ),
        when(
            other_eager,
            classes.variant(common_variants),
            when(elementwise, classes.larger_variant(foremost_structures)),
            when(is_tiled, classes.large()),
            classes.attributes(16, vector_loop=True),
            OTHER_COMBINATIONS,
            when(sums_in_float16, classes.equal_terms(), with_each_choice(classes.equal_terms())),
            past_its_own_indices,
        ),
        when(
            compiling,
            when(primary, classes.rank(0), COMPILED_ZERO_SIZES, COMPILED_OUTER_AXIS),
            when(dtype_in("bfloat16"), COMPILED_OUTER_AXIS),  # where a compiler may accumulate in 16 bits
            classes.attributes(4, vector_loop=True),
        ),
    ],
    for_keywords=[
        when(primary_or_mixed, classes.small(), otherwise=classes.small("one")),
        when(
            primary_eager,
            classes.rank(0, 1, 2, 4),
            classes.zero_size(then_all=True),
            classes.all_axes_1(),
            classes.long_axis(outermost=1),
            classes.long_outer_axis(),
            classes.attributes(8, data_group="few"),
        ),
        when(eager, when(with_other_arithmetic, OTHER_ARITHMETIC), when(mixed, MIXED_DTYPES)),
    ],
)

TUNED = ShapeSelection(
    [
        when(
            may_be_tuned,
            when(has_one_loop, tuned.whole_tiles(8, 128), otherwise=tuned.whole_tiles(*tuned.ALIGNMENTS)),
            when(not_elementwise, when(has_one_loop, tuned.one_axis_off(outermost=1), otherwise=tuned.one_axis_off())),
            tuned.outer_tiles(64),
            tuned.broadcast_tiles(64),
            tuned.length_band(),
            tuned.network(),
            when(nightly, tuned.whole_tiles(*tuned.ALIGNMENTS), tuned.one_axis_off()),
        )
    ],
    is_thorough=never,
)
"""What the values check adds for the fast paths of tuned kernels."""

TUNED_LAYOUTS = ShapeSelection([when(may_be_tuned, tuned.network(lambda call: call.layout))], data_group="tuned-once")
TUNED_GRADIENTS = ShapeSelection(
    [when(may_be_tuned, tuned.network(lambda call: call.gradients))], data_group="tuned-backward"
)

SAMPLE = ShapeSelection(
    [
        classes.small(),
        when(
            primary_eager,
            classes.rank(4),
            classes.large(),
            classes.long_axis(MEDIUM),
            sampled_zero_sizes,
            classes.variant(main_structures),
            classes.many_short_rows(),
            again(classes.rank(4), classes.long_axis(MEDIUM, outermost=2)),
            when(has_only_sizes, again(classes.large())),
            when(not_elementwise, classes.rank(5)),
            classes.attributes(4),
        ),
    ],
    data_group="few",
    is_thorough=always,
    for_keywords=[when(eager, when(primary_or_mixed, classes.small()), when(mixed, classes.rank(4)))],
)
"""For the checks that vary how a call is made: its layouts and its forms."""

MAPPED = ShapeSelection(
    [
        classes.small(),
        when(
            primary,
            classes.rank(0),
            classes.variant(main_structures),
            classes.attributes(3),
            when(has_many_attributes, classes.attributes(5, first=4, sure=5)),
            OUTERMOST_ZERO_SIZE,
        ),
    ],
    is_thorough=never,
    for_keywords=[when(primary_or_mixed, classes.small())],
)
"""The slices of a batch."""

TO_BREAK = ShapeSelection(
    [
        classes.small("one", attributes="random"),
        when(
            primary_eager,
            classes.zero_size(),  # kernels tend to return early from these, before their checks
            classes.rank(0),
            again(classes.zero_size()),
            with_each_choice(OUTERMOST_ZERO_SIZE),
        ),
    ],
    for_keywords=[when(primary, classes.small("one")), when(primary_eager, classes.zero_size(outermost=2))],
)
"""The valid calls from which the errors check derives invalid ones."""

ASSORTED = ShapeSelection([classes.combination(24, attributes="random")], data_group="one")
"""More of them, for the ways to break a call that only some calls admit."""

EACH_KERNEL = ShapeSelection(
    [classes.combination(72, attributes="random", first=24, ranks=(3, 4, 5)), classes.attributes(24)], data_group="one"
)
"""Yet more, to derive calls from: with one, two and three spatial axes, and with each option, however rare."""

EACH_KEYWORD = ShapeSelection(
    [], data_group="one", for_keywords=[classes.small(), classes.combination(12, attributes="random")]
)
"""And those that give a keyword."""

SHORT_INDEXED = ShapeSelection([classes.small(attributes="random")])
"""The call that shows whether a backend takes indices of some dtype at all."""

CROWDED = ShapeSelection([when(eager, classes.long_axis(outermost=1))])
"""The call whose indices are all made the same."""


def past_an_index_dtype(bits: int) -> ShapeSelection:
    return ShapeSelection([classes.indexed_axis(bits)])
