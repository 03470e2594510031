"""The shape classes that enter a tuned kernel's fast paths. Such a kernel is chosen by dtype, alignment and length."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from opconform.cases.networks import NetworkCall, arguments_of, calls_of
from opconform.cases.shape_classes import shape_class
from opconform.cases.sketch import ShapeSpace, Sketch

ALIGNMENTS = (8, 16, 64, 128)
BAND_TOPS = tuple(2**power for power in range(2, 15))  # a band is the lengths above half its top, up to that
_FACTORS = (3, 5, 3)  # odd, so that the lengths are multiples of nothing larger; from the innermost outwards


# Alignment


@shape_class
def whole_tiles(space: ShapeSpace, *alignments: int) -> Iterator[Sketch]:
    """The kernel for lengths that are all multiples of 8, 16, 64 or 128 is wrong."""
    for alignment in alignments:
        is_flat = space.is_elementwise and 1 in space.ranks and alignment < 64  # it sees only the count of elements
        if lengths := {"axis-0": 513 * alignment} if is_flat and not space.sizes else _multiples(space, alignment):
            yield _sketch(space, f"tiles-of-{alignment}", lengths)


@shape_class
def outer_tiles(space: ShapeSpace, alignment: int) -> Iterator[Sketch]:
    """The kernel that works on whole vectors of lanes at once, along an outer axis, is wrong."""
    if space.has_axis and space.highest_rank > 1 and (lengths := _multiples(space, alignment)):
        yield _sketch(space, f"tiles-of-{alignment}-outer", lengths, focus=0)


@shape_class
def broadcast_tiles(space: ShapeSpace, alignment: int) -> Iterator[Sketch]:
    """The vector kernel that adds a bias to each aligned row, or scales it, is wrong."""
    for each in space.structures:
        if each.option in ("lower-rank", "last-axis-1") and (lengths := _multiples(space, alignment)):
            yield _sketch(space, f"tiles-of-{alignment}-{each.name}", lengths, variant=each.pin)


@shape_class
def one_axis_off(space: ShapeSpace, outermost: int | None = None) -> Iterator[Sketch]:
    """A kernel chooses its fast path by some of the lengths, and takes another for a whole number of tiles too.

    Each length in turn is one short of a tile, or one past it; `outermost` stops after so many calls.
    """
    fitting = (lengths for alignment in (64, 8) if (lengths := _multiples(space, alignment)))
    lengths = next(fitting, {})
    aligned = [label for label, length in lengths.items() if length % 8 == 0]
    for at, label in enumerate(aligned[:outermost]):
        yield _sketch(space, f"tiles-but-{label}", lengths | {label: lengths[label] + (1 if at % 2 else -1)})


def _multiples(space: ShapeSpace, alignment: int) -> dict[str, int]:
    """Of the main shape's axes and of the sizes; none if that is too much work. Only a batch may stay short."""
    rank = min(max(3 if alignment < 64 else 2, space.ranks.start), space.highest_rank)
    limits = {f"axis-{axis}": space.longest for axis in range(rank)}
    limits |= {label: most for label, (_, most) in space.sizes.items()}
    if not limits:
        return {}
    most_work = 2**21 if len(limits) == 3 and space.sizes else 2**17  # a product's tensors each have two of its three
    lengths, outermost = dict.fromkeys(limits, alignment), next(iter(limits))
    if alignment > 8 and len(limits) > 2 and (limits[outermost] < alignment or alignment ** len(limits) > most_work):
        lengths[outermost] = 2
    if any(lengths[label] > most for label, most in limits.items()):
        return {}
    for label, factor in zip(reversed(limits), _FACTORS, strict=False):
        if math.prod(lengths.values()) * factor <= most_work // 2 and alignment * factor <= limits[label]:
            lengths[label] *= factor
    return lengths if alignment == 8 or math.prod(lengths.values()) <= most_work else {}


def _sketch(
    space: ShapeSpace, name: str, lengths: dict[str, int], focus: int = -1, variant: dict[str, int] | None = None
) -> Sketch:
    shape = tuple(length for label, length in lengths.items() if label not in space.sizes)
    sizes = {label: lengths[label] for label in space.sizes}
    return Sketch(name, "tuned", shape or None, focus, sizes | (variant or {}), attributes="untested")


# Bands


@shape_class
def length_band(space: ShapeSpace) -> Iterator[Sketch]:
    """A softmax, a norm, a sort or a scan has a kernel for each band between two powers of two, and one is wrong.

    In each band they get the power of two, other multiples of 256 where there are some, and an odd length. Each
    attribute has each of its options in one of these calls. Reductions and losses get one length in each band.
    """
    args = space.scope.spec.model.args
    is_reduction = "keepdims" in args or "reduction" in args or not space.ranks
    has_attributes = any(name not in space.scope.spec.keywords and name != "axis" for name in list(args)[1:])
    for band, top in enumerate(BAND_TOPS if _has_lanes(space) else ()):
        aligned = [top, top * 3 // 4]
        odd = top - 1 if band % 2 else top // 2 + 1
        if is_reduction:
            lengths = [aligned[band % 2]] if top > 16 else []
        else:
            lengths = [*aligned, *[top * 5 // 8] * has_attributes, odd] if top > 16 else aligned
        for number, length in enumerate(lengths):
            yield _along_lanes(space, length, partial(_crossed, band, number))
        if not is_reduction and top > 16:
            yield from _other_kernels(space, band, aligned)


def _has_lanes(space: ShapeSpace) -> bool:
    """Whether it computes along one axis, which may be as long as the last band."""
    model = space.scope.spec.model
    accumulates = model.accuracy.kind == "accumulated"
    if space.ranks:
        is_along_one = not space.sizes and (space.has_axis or accumulates or "axis" in model.in_order)
        return is_along_one and not space.is_elementwise and not space.is_copy and space.longest >= BAND_TOPS[-1]
    return accumulates and bool(_long_sizes(space))


def _long_sizes(space: ShapeSpace) -> list[str]:
    return [label for label, (_, most) in space.sizes.items() if most >= BAND_TOPS[-1]]


def _along_lanes(space: ShapeSpace, length: int, option_of: Callable[[int, int], int]) -> Sketch:
    shape = space.along(-1, length, rank=2)
    if shape and {"groups", "variance"} & set(space.scope.spec.model.args):  # its second axis holds the channels
        shape = space.along(-1, length, rank=3, others=2)
    pins = dict.fromkeys(_long_sizes(space), length)
    return Sketch(f"band-{length}", "tuned", shape, -1, pins, option_of=option_of)


def _other_kernels(space: ShapeSpace, band: int, aligned: list[int]) -> Iterator[Sketch]:
    """Along an outer axis, and in the foremost other way to call the op."""
    length, option_of = aligned[band % 2], partial(_crossed, band // 2, 0)
    if space.highest_rank > 1 and "axis" in space.scope.spec.model.in_order:
        pins = next((each.pin for each in space.structures if each.option == "first-axis"), {})
        yield Sketch(f"band-{length}-outer", "tuned", space.along(0, length, rank=2), 0, pins, option_of=option_of)
    for each in space.structures:
        if each.number == 1:
            shape = space.along(-1, length, rank=2)
            yield Sketch(f"band-{length}-{each.name}", "tuned", shape, -1, each.pin, option_of=option_of)


def _crossed(band: int, call: int, attribute: int, options: int) -> int:
    """The first two calls of a band differ in every attribute, and four have each pair of two neighbouring flags."""
    shift = call // 2 * attribute if options == 2 else 0
    return (call + shift + (band >> attribute)) % options


# Real networks


@shape_class
def network(space: ShapeSpace, is_wanted: Callable[[NetworkCall], object] = lambda _: True) -> Iterator[Sketch]:
    """The kernel that a published network reaches with its own widths, heads, strides or vocabulary is wrong."""
    for name, call in calls_of(space.scope.spec).items():
        if is_wanted(call):
            yield Sketch(name, "tuned", args=arguments_of(space.scope.spec, name, space.scope.dtype))
