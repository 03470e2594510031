"""The shapes at which kernels go wrong. Each class is a function, whose docstring names the fault that it is for.

A class sketches calls within what the op admits, and none where it does not apply. To add one, write its function here
and give it a place in `shape_table.py`.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, islice, pairwise
from typing import Concatenate, ParamSpec

from opconform.cases.data_groups import DataGroup
from opconform.cases.sketch import AttributePolicy, ShapeSpace, Sketch, VariantOption, small_shape
from opconform.draw import LONGEST
from opconform.dtypes import Shape

P = ParamSpec("P")
Shapes = Callable[[ShapeSpace], Iterable[Sketch]]

SHAPE_CLASSES: dict[str, str] = {}
"""The name of each class, and the fault that it is for."""

LONG = 4127  # past the usual block sizes, and with a tail of 31 for any vector width
MEDIUM = 1055  # the same past 1,024, for the checks that cost more
PAST_16_BITS = 65_536 + 17
BLOCK_LENGTHS = (1, 2, 8, 16, 17, 33, 64, 129, 256, 1024, 1025, 4096, 32_771)


def shape_class(sketches: Callable[Concatenate[ShapeSpace, P], Iterable[Sketch]]) -> Callable[P, Shapes]:
    """Registers a class under its function's name. A table then calls it with all arguments but the space."""
    name = sketches.__name__.replace("_", "-")
    SHAPE_CLASSES[name] = " ".join((inspect.getdoc(sketches) or "").partition("\n\n")[0].split())

    def with_arguments(*args: P.args, **kwargs: P.kwargs) -> Shapes:
        return lambda space: [
            replace(sketch, shape_class=sketch.shape_class or name) for sketch in sketches(space, *args, **kwargs)
        ]

    return with_arguments


# Small shapes


@shape_class
def small(_: ShapeSpace, data_group: DataGroup = "all", attributes: AttributePolicy = "untested") -> Iterator[Sketch]:
    """The scalar path of a kernel, which short tensors take, is wrong for some kind of data."""
    yield Sketch("small", data_group, attributes=attributes)


@shape_class
def rank(space: ShapeSpace, *only: int) -> Iterator[Sketch]:
    """A kernel is written out for each rank, and rank 0 or a high one is missing or wrong."""
    for number in space.ranks:
        if number in only or not only:
            yield Sketch(f"rank-{number}", "few", small_shape(number))


@shape_class
def zero_size(space: ShapeSpace, outermost: int | None = None, then_all: bool = False) -> Iterator[Sketch]:
    """A kernel divides by a length of 0, or returns early with the wrong shape or without its checks.

    Each axis and each size is empty in turn, from the outermost inwards; `outermost` stops after so many calls.
    With `then_all`, all are empty at once too, where a kernel's special cases for each of them meet.
    """
    yield from islice(_zero_sizes(space), outermost)
    yield from _all_zero(space) if then_all else ()


def _zero_sizes(space: ShapeSpace) -> Iterator[Sketch]:
    if shape := space.along(-1, 5, rank=3):
        for axis in range(len(shape)):
            empty = space.along(axis, 0, rank=3)
            other = -1 if axis == 0 else 0
            yield Sketch(f"zero-size-{axis}", "one", empty, other if len(shape) > 1 else 0)
            if space.has_axis and len(shape) > 1:
                yield Sketch(f"zero-size-{axis}-along-it", "one", empty, axis)
        yield Sketch("zero-size-last", "one", space.along(-1, 0))
    for label, (least, _) in space.sizes.items():
        if least == 0:
            yield Sketch(f"zero-size-{label}", "one", pins={label: 0})


def _all_zero(space: ShapeSpace) -> list[Sketch]:
    pins = {label: 0 for label, (least, _) in space.sizes.items() if least == 0}
    shape = space.along(-1, 0, rank=2, others=0)
    return [Sketch("zero-size-all", "one", shape, 0, pins)] if len(shape or ()) + len(pins) > 1 else []


@shape_class
def all_axes_1(space: ShapeSpace) -> Iterator[Sketch]:
    """A tensor of one element is taken for a scalar, and loses its rank."""
    if space.ranks:
        yield Sketch("all-axes-1", "few", space.along(-1, 1, rank=3, others=1))


@shape_class
def axis_of_1(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel skips its work along an axis of length 1, or merges that axis with the wrong neighbour."""
    if space.highest_rank > 2:
        yield Sketch("middle-1", "few", space.along(-2, 1, rank=3), -2)


@shape_class
def beside_an_axis_of_1(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel drops a last axis of length 1, and then takes the outer axis for the innermost."""
    if space.has_axis and space.highest_rank > 1:
        yield Sketch("beside-an-axis-of-1", "few", space.along(-1, 1, rank=2), 0)


@shape_class
def middle_axis(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel gets its strides wrong where the axis that it works along has others on both sides."""
    if space.has_axis and 4 in space.ranks:
        for axis in (1, 2):
            yield Sketch(f"rank-4-axis-{axis}", "few", small_shape(4), axis)


# One long axis


@shape_class
def long_axis(space: ShapeSpace, length: int = LONG, outermost: int | None = None) -> Iterator[Sketch]:
    """The vector loop is wrong, or the tail that is left after it.

    The main shape's last axis is long, and then each size that may be; `outermost` stops after so many calls.
    """
    return islice(_long_axes(space, length), outermost)


def _long_axes(space: ShapeSpace, length: int) -> Iterator[Sketch]:
    if space.ranks:
        length = min(length, space.longest)
        yield Sketch(f"length-{length}", "long", space.along(-1, length), -1, attributes="untested")
    for label, (_, most) in space.sizes.items():
        if most > 4000 or (space.scope.is_primary and not space.ranks and most > 1000):
            yield Sketch(f"{label}-{min(most, length)}", "long", pins={label: length}, attributes="untested")


@shape_class
def longest_axis(space: ShapeSpace) -> Iterator[Sketch]:
    """An index is kept in 16 bits, or the parts of work that was split among threads are joined wrongly."""
    if space.ranks and space.longest > LONG:
        length = _longest_length(space)
        yield Sketch(f"length-{length}", "longest", space.along(-1, length, others=1), -1)


@shape_class
def equal_terms(space: ShapeSpace) -> Iterator[Sketch]:
    """A sum or a count inside the op is kept in float16, which stalls at 2,048 and overflows past 65,504."""
    length = min(PAST_16_BITS, space.longest)
    if space.ranks and length > 2048:
        # Where one axis cannot be so long, the op may still sum over several.
        shape = space.along(-1, length, others=1) if length == PAST_16_BITS else space.along(-1, length, 3, others=2)
        yield Sketch(f"terms-{length}", "equal", shape, -1)
        if space.highest_rank > 1:
            yield Sketch(f"terms-outer-{length}", "equal", space.along(0, length, rank=2, others=2), 0)
    for label, (_, most) in space.sizes.items():
        if most > 2048:
            yield Sketch(f"terms-{label}-{min(most, PAST_16_BITS)}", "equal", pins={label: PAST_16_BITS})


@shape_class
def indexed_axis(space: ShapeSpace, bits: int) -> Iterator[Sketch]:
    """A length is converted to the dtype of the indices, which cannot count it. Each axis and size is long in turn."""
    if length := {8: 259, 16: PAST_16_BITS}.get(bits):
        for axis, name in [(0, "first"), (-1, "last")][: space.highest_rank]:
            shape = space.along(axis, length, rank=2, others=2)
            yield Sketch(f"indexed-{name}-{min(length, space.longest)}", "few", shape, axis)
        for label, (_, most) in space.sizes.items():
            yield Sketch(f"indexed-{label}-{min(length, most)}", "few", pins={label: length})


@shape_class
def dense(space: ShapeSpace) -> Iterator[Sketch]:
    """An elementwise formula is wrong in one narrow range of its inputs."""
    if space.is_formula and space.ranks and space.longest > LONG:
        yield Sketch("dense", "dense", space.along(-1, _longest_length(space), others=1))


def _longest_length(space: ShapeSpace) -> int:
    return min(space.longest, LONGEST if space.scope.is_primary else PAST_16_BITS)


@shape_class
def block_length(space: ShapeSpace) -> Iterator[Sketch]:
    """A loop is off by one at a length that just fills, or just passes, a vector or a block."""
    for length in BLOCK_LENGTHS:
        if space.ranks and length < space.longest:
            yield Sketch(f"length-{length}", _data_for(length), space.along(-1, length), -1)


@shape_class
def size_edge(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel takes another path where one named size, such as the channels, is 1, odd, a whole block or large."""
    for label, (least, most) in space.sizes.items():
        for length in sorted({max(least, 1), min(17, most), min(256, most), most}):
            yield Sketch(f"{label}-{length}", _data_for(length), pins={label: length})


def _data_for(length: int) -> DataGroup:
    return "longest" if length > LONG else "few"


@shape_class
def long_outer_axis(
    space: ShapeSpace, length: int = LONG, attributes: AttributePolicy = "untested"
) -> Iterator[Sketch]:
    """A kernel walks an outer axis with other code than the innermost, and that code is wrong or less exact."""
    if space.highest_rank > 1 and not space.is_elementwise:
        length = min(length, space.longest)
        yield Sketch(f"rows-{length}", "long", space.along(0, length, rank=2), 0, attributes=attributes)


@shape_class
def longest_outer_axis(space: ShapeSpace) -> Iterator[Sketch]:
    """There are more rows than the second axis of a GPU's grid holds."""
    if space.highest_rank > 1 and space.longest == LONGEST and not space.is_elementwise:
        yield Sketch(f"rows-{PAST_16_BITS}", "longest", space.along(0, PAST_16_BITS, rank=2, others=2), 0)


@shape_class
def long_middle_axis(space: ShapeSpace) -> Iterator[Sketch]:
    """The blocked loop for an axis that is neither outermost nor innermost is wrong."""
    if space.highest_rank > 2 and not space.is_elementwise:
        yield Sketch("middle-259", "few", space.along(-2, 259, rank=3), -2)


@shape_class
def many_short_rows(space: ShapeSpace) -> Iterator[Sketch]:
    """A reduction along a short axis leaves the tail of its long output unwritten."""
    if space.has_axis and space.highest_rank > 1 and not space.is_copy:
        length = min(MEDIUM, space.longest)
        yield Sketch(f"lanes-{length}", "lanes", space.along(0, length, rank=2), -1)


@shape_class
def most_short_rows(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel with one block for each row runs out of blocks past 65,535 rows."""
    if space.has_axis and space.highest_rank > 1:
        length = min(PAST_16_BITS, space.longest)
        yield Sketch(f"lanes-{length}", "longest", space.along(0, length, rank=2, others=2), -1)


# Several long axes


@shape_class
def large(space: ShapeSpace) -> Iterator[Sketch]:
    """A tiled kernel is wrong in the partial tiles at the edges, where several axes at once are longer than a tile."""
    shape, pins = _past_a_tile(space)
    yield Sketch("large", "few", shape, pins=pins, attributes="untested")


@shape_class
def large_edges(space: ShapeSpace) -> Iterator[Sketch]:
    """The tiled kernel of a product, a convolution or the like loses a NaN or an infinity."""
    if not space.ranks:
        shape, pins = _past_a_tile(space)
        yield Sketch("large-edges", "edges", shape, pins=pins, attributes="untested")


def _past_a_tile(space: ShapeSpace) -> tuple[Shape | None, dict[str, int]]:
    side = space.side
    pins = {label: (side | 1) - 2 * (index % 3) for index, label in enumerate(space.sizes)}
    return _matrix(space, side + 1, 2 * side - 1), pins


@shape_class
def aligned(space: ShapeSpace) -> Iterator[Sketch]:
    """The fast path for whole tiles, or for equal lengths, is wrong."""
    side = 1 << space.side.bit_length() - 1
    yield Sketch("aligned", "few", _matrix(space, side, side), pins=dict.fromkeys(space.sizes, side))


@shape_class
def large_square(space: ShapeSpace) -> Iterator[Sketch]:
    """An offset is kept in 16 bits, in an op that takes no single axis so long."""
    if 259 <= space.longest < 65_536 and space.highest_rank > 1:
        yield Sketch("259-by-259", "one", _matrix(space, 259, 259, others=1), -1)


def _matrix(space: ShapeSpace, rows: int, columns: int, others: int = 3) -> Shape | None:
    shape = space.along(-1, columns, rank=2, others=others)
    return (*shape[:-2], rows, columns) if shape and len(shape) > 1 else shape


@shape_class
def two_long_sizes(space: ShapeSpace) -> Iterator[Sketch]:
    """An output is left unwritten past 65,536 elements, which it takes two long sizes to reach."""
    labels = list(space.sizes)
    if len(labels) > 1:
        for pair in zip(labels, labels[1:] + labels[:1], strict=True):
            yield Sketch(f"{'-by-'.join(sorted(pair))}-259", "one", pins=dict.fromkeys(pair, 259))


@shape_class
def two_long_edges(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel loses a NaN or an infinity past 4,096 elements, in an op that takes no single axis so long."""
    if not space.ranks and all(most < LONG for _, most in space.sizes.values()):
        for pair in pairwise(space.sizes):
            yield Sketch(f"{'-by-'.join(sorted(pair))}-131-edges", "edges", pins=dict.fromkeys(pair, 131))


@shape_class
def many_long_sizes(space: ShapeSpace) -> Iterator[Sketch]:
    """The algorithm that a convolution or the like chooses only for much work is wrong."""
    if len(space.sizes) > 3:
        yield Sketch("huge", "one", pins=dict.fromkeys(space.sizes, int(2_500_000 ** (1 / len(space.sizes))) | 1))


@shape_class
def every_axis(space: ShapeSpace) -> Iterator[Sketch]:
    """A reduction of the whole tensor has a kernel of its own, which is wrong."""
    if space.has_axes and space.ranks:
        yield Sketch("every-axis", "long", space.along(-1, 1375, rank=2), every_axis=True)
        empty = space.along(0, 0, rank=2)
        yield Sketch("zero-size-every-axis", "one", empty, every_axis=True, shape_class="zero-size")


# Variants


@shape_class
def variant(space: ShapeSpace, which: Callable[[ShapeSpace], Iterable[VariantOption]]) -> Iterator[Sketch]:
    """A less usual way to call the op, such as a broadcast, a batch or another fill value, is wrong."""
    for each in which(space):
        yield Sketch(each.name.replace("(", "").replace(")", ""), "few", pins=each.pin)


@shape_class
def variant_pair(space: ShapeSpace) -> Iterator[Sketch]:
    """Two variants are each right alone and wrong together, such as a batch with a vector operand."""
    for first, second in combinations(_with_elements(space, space.structures), 2):
        if first.label != second.label and not space.is_elementwise:
            yield Sketch(f"{first.name}-{second.name}", "one", pins=first.pin | second.pin)


@shape_class
def larger_variant(space: ShapeSpace, which: Callable[[ShapeSpace], Iterable[VariantOption]]) -> Iterator[Sketch]:
    """A broadcast or a batch has a vector loop of its own, which a small shape never enters."""
    sizes = {label: space.side // 2 + index for index, label in enumerate(space.sizes)}
    data_group: DataGroup = "edges" if space.is_formula else "few"
    for each in _with_elements(space, which(space)):
        yield Sketch(f"{each.name}-larger", data_group, space.along(-1, 67, rank=3), pins=sizes | each.pin)


def _with_elements(space: ShapeSpace, variants: Iterable[VariantOption]) -> list[VariantOption]:
    return [each for each in variants if each.name not in space.emptying]


@shape_class
def smallest_variant(space: ShapeSpace) -> Iterator[Sketch]:
    """A batched kernel is wrong where each member of the batch is empty, or is a single element."""
    for first in (each for each in space.structures if each.number == 1 and space.sizes):
        for length in (0, 1):
            yield Sketch(f"{first.name}-lengths-{length}", "few", pins=dict.fromkeys(space.sizes, length) | first.pin)


@shape_class
def largest_variant(space: ShapeSpace) -> Iterator[Sketch]:
    """A kernel is wrong past 65,536 elements, in an op whose sizes are so limited that only a batch has as many.

    It takes option 2 of each variant, which for a batch is the one with two batch axes.
    """
    sizes = {label: most for label, (_, most) in space.sizes.items()}
    if sizes and not space.ranks and max(sizes.values()) <= 259:
        for each in space.structures:
            if each.number == 2:
                yield Sketch(f"{each.name}-largest", "longest", pins=sizes | each.pin)


@shape_class
def wide_variant(space: ShapeSpace) -> Iterator[Sketch]:
    """A backward pass is wrong past 1,024 elements, in an op with no long axis.

    Only the innermost size is large, so that the values stay moderate.
    """
    if space.sizes and (first := _leading_structure(space)) and not any(_long_axes(space, LONG)):
        *_, (innermost, (_, most)) = space.sizes.items()
        yield Sketch(f"{first.name}-{innermost}-{most}", "few", pins={innermost: most} | first.pin)


def _leading_structure(space: ShapeSpace) -> VariantOption | None:
    """The first that the op's generator offers."""
    return next(iter(space.structures), None)


# Backward passes


@shape_class
def long_backward_sum(space: ShapeSpace) -> Iterator[Sketch]:
    """The gradient of a weight, a bias or a broadcast operand is summed over thousands of rows in too few bits."""
    shapes = {"rows": space.along(0, LONG, rank=2), "columns": space.along(-1, LONG, rank=2)}
    if (rows := space.along(0, MEDIUM, rank=2)) and rows[1:]:
        # Among many rows of three, one is so nearly constant that a norm has no bound. And a short row may be
        # summed in 16 bits, which leaves a wide one.
        shapes = {"rows": shapes["rows"], "wider-rows": (*rows[:-1], 72)} | shapes
    calls = [Sketch(name, "few", shape) for name, shape in shapes.items() if shape is not None]
    sizes = [label for label, (_, most) in space.sizes.items() if most > 1000]
    calls += [Sketch(label, "few", pins={label: LONG}, uncapped=label) for label in sizes]
    for call in calls:
        yield from _in_turns(space, replace(call, name=f"summed-{call.name}"))


@shape_class
def many_gradients(space: ShapeSpace) -> Iterator[Sketch]:
    """A whole gradient is a little too large or too small, which only the mean over many elements shows."""
    shape, pins = _past_a_tile(space)
    return _in_turns(space, Sketch("many", "few", shape, -1, pins))


def _in_turns(space: ShapeSpace, sketch: Sketch) -> Iterator[Sketch]:
    """With other attributes and each structure, since they decide which tensors there are, and how large."""
    for turn in range(6 if space.scope.spec.model.generator else 1):
        yield replace(sketch, name=f"{sketch.name}-{turn + 1}")
    for each in _with_elements(space, space.structures):
        yield replace(sketch, name=f"{sketch.name}-{each.name}", pins=sketch.pins | each.pin)


# Attributes


@shape_class
def attributes(
    space: ShapeSpace,
    last: int,
    first: int = 1,
    vector_loop: bool = False,
    data_group: DataGroup = "all",
    sure: int = 0,
) -> Iterator[Sketch]:
    """A kernel is wrong for one option of an attribute, or for two options together.

    The first `sure` calls are made even if they try nothing new.
    """
    longer = space.along(-1, MEDIUM) if space.is_elementwise else space.along(-1, 19, rank=3)
    for number in range(first, last + 1):
        policy: AttributePolicy = "untested" if number <= sure else "untested-or-none"
        yield Sketch(f"attributes-{number}", data_group, longer if vector_loop else None, attributes=policy)


@shape_class
def second_options(_: ShapeSpace) -> Iterator[Sketch]:
    """An optional tensor is misread for some kind of data. Each attribute has its second option, which gives it."""
    yield Sketch("second-options", "all", option_of=_second)


def _second(_: int, options: int) -> int:
    return 1 % options


@shape_class
def combination(
    space: ShapeSpace,
    count: int,
    attributes: AttributePolicy = "if-needed",
    first: int = 0,
    ranks: tuple[int, ...] = (3, 3, 4, 2, 3, 1),
) -> Iterator[Sketch]:
    """A kernel is wrong for a pair of attributes that comes only with some rank or variant.

    The ranks and the structures come in turn.
    """
    counts = {label: len(options) for label, (options, _) in space.options.items() if isinstance(options[-1], str)}
    for number in range(first, first + count):
        pins = {label: (number + number // n * (at + 1)) % n for at, (label, n) in enumerate(counts.items())}
        shape = space.along(-1, 11, rank=ranks[number % len(ranks)])
        yield Sketch(f"combination-{number}", "few", shape, pins=pins, attributes=attributes, is_retried=False)
