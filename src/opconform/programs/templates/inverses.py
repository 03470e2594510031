"""An op and then its inverse, or nearly: compilers cancel such pairs, and may cancel too much."""

import numpy as np

from opconform.dtypes import row
from opconform.programs.builder import Builder
from opconform.programs.model import Ref
from opconform.programs.templates.chains import Outputs

Bounds = tuple[int | None, int | None, int | None]
WHOLE: Bounds = (None, None, None)
UNDONE_BY_OPERAND = (
    ("add", "subtract"), ("subtract", "add"), ("multiply", "divide"), ("divide", "multiply"),
    ("multiply", "floor_divide"), ("floor_divide", "multiply"), ("multiply", "remainder"), ("maximum", "minimum"),
    ("minimum", "maximum"), ("remainder", "remainder"), ("floor_divide", "floor_divide"), ("fmod", "remainder"),
    ("bitwise_left_shift", "bitwise_right_shift"), ("bitwise_right_shift", "bitwise_left_shift"),
    ("bitwise_xor", "bitwise_xor"), ("bitwise_and", "bitwise_or"), ("add", "greater"), ("multiply", "less"),
)  # fmt: skip
UNDONE = (
    ("exp", "log"), ("log", "exp"), ("square", "sqrt"), ("sqrt", "square"), ("reciprocal", "reciprocal"),
    ("expm1", "log1p"), ("sin", "asin"), ("tan", "atan"), ("rsqrt", "square"), ("sqrt", "reciprocal"),
    ("floor", "ceil"), ("round", "trunc"), ("negative", "floor"), ("bitwise_invert", "bitwise_invert"),
    ("softmax", "log"), ("log_softmax", "exp"), ("sort", "sort"), ("argsort", "argsort"), ("sort", "flip"),
)  # fmt: skip


def along(b: Builder, x: Ref, axis: int, bounds: Bounds) -> Ref:
    return b("slice", x, (*[WHOLE] * (axis % len(b[x].shape)), bounds))


def any_axis(b: Builder, x: Ref) -> int:
    return int(b.pick(*range(len(b[x].shape))))


def _mostly(b: Builder, x: Ref, axis: int) -> int:
    return axis if b.chance(0.6) else any_axis(b, x)


def undone(b: Builder, op: str, inverse: str) -> Outputs:
    """With the same second operand, or with two numbers."""
    x, is_shift = b.tensor(fill=b.pick(b.fill, "wide") if b.dtype.endswith("int8") else None), "shift" in op
    if b.chance(0.5):
        y = b.tensor(fill="positive" if is_shift else None)
        return [b(inverse, b(op, x, y), y)]
    numbers = (1, 2, 3, 4) if is_shift else (2, 3, 4, -2, -3, 5)
    number = b.pick(*numbers)
    return [b(inverse, b(op, x, number), b.pick(number, b.pick(*numbers)))]


def cast_and_back(b: Builder, via: str, to: str) -> Outputs:
    """On values that the dtype in between wraps or truncates."""
    fills = ("wide",) if row(b.dtype).is_integer else ("quarters", "quarters", "fractions")
    return [b.cast(b.cast(b.tensor(fill=b.pick(*fills)), via), to)]


def wrapped_then(b: Builder, narrow: str, op: str) -> Outputs:
    """A narrow integer wraps, in a cast or in arithmetic, before a wider op reads it."""
    if b.chance(0.5):
        wrapped = b.cast(b.tensor(fill="wide"), narrow)
    else:
        wrapped = b(b.pick("add", "subtract", "multiply"), *(b.tensor(dtype=narrow, fill="wide") for _ in "xy"))
    return list(b.apply(op, b.cast(wrapped, b.dtype) if b.chance(0.5) else wrapped))


def pad_and_crop(b: Builder) -> Outputs:
    x = b.tensor()
    axis, before, after = any_axis(b, x), b.pick(1, 2, 3), b.pick(1, 2)
    pads = tuple((before, after) if each == axis else (0, 0) for each in range(len(b.shape)))
    start, stop = b.pick((before, -after), (before - 1, -after - 1), (before - 1, -after), (after, -before))
    return [along(b, b("pad", x, pads, "constant", b.pick(0, 5)), axis, (start, stop, b.pick(1, 1, 2)))]


def crop_and_pad(b: Builder) -> Outputs:
    pads = (*[(0, 0)] * (len(b.shape) - 1), b.pick((1, 1), (2, 0), (0, 2)))
    return [b("pad", along(b, b.tensor(), -1, (1, -1, None)), pads, "constant", b.pick(0, 5))]


def pad_twice(b: Builder) -> Outputs:
    x = b.tensor()
    for value in b.shuffled((0, 2, 5))[:2]:
        x = b("pad", x, tuple((b.pick(0, 1, 2), b.pick(0, 1)) for _ in b.shape), "constant", value)
    return [x]


def slice_twice(b: Builder) -> Outputs:
    """Along one axis, where offsets and steps compose."""
    b.shape = b.pick((3, 37), (37, 3), (41,))
    x, axis = b.tensor(), int(np.argmax(b.shape))
    for _ in range(2):
        x = along(b, x, axis, (b.pick(None, 1, 2, 3, -9), b.pick(None, -1, -2, 11, 99), b.pick(1, 2, 3)))
    return [x]


def permute_twice(b: Builder) -> Outputs:
    """Most orders of three or more axes do not commute. Equal lengths leave the shape no witness."""
    b.shape = b.pick((3, 3, 3), (2, 3, 4), (2, 2, 2, 2), (2, 3, 4, 5))
    first = b.shuffled(range(len(b.shape)))
    second = b.pick(first, tuple(np.argsort(first).tolist()), b.shuffled(first), b.shuffled(first))
    return [b("permute_dims", b("permute_dims", b.tensor(), first), second)]


def reshape_and_back(b: Builder) -> Outputs:
    """Around an op that depends on the shape, or on the order in memory."""
    x = b.tensor()
    between = b.apply(b.pick("permute_dims", "flip", "roll", "cumulative_sum"), b("reshape", x, b.shape[::-1]))
    return [b("reshape", between[0], b.shape)]


def split_and_join(b: Builder) -> Outputs:
    b.shape = b.pick((6, 6), (3, 6, 6), (6, 18))
    x = b.tensor()
    axis = any_axis(b, x)
    is_split = b.chance(0.6)
    parts = b.each("split", x, 3, axis) if is_split else b.each("unstack", x, axis)
    chosen = b.pick(parts, parts[::-1], parts[1:], b.shuffled(parts), (parts[0], *parts[:-1]))
    return [b("concat" if is_split else "stack", list(chosen), _mostly(b, x, axis))]


def slices_joined(b: Builder) -> Outputs:
    x = b.tensor()
    cut = b.shape[-1] // 2
    pieces = [along(b, x, -1, (None, cut, None)), along(b, x, -1, (cut + b.pick(0, 0, 1, -1), None, None))]
    pieces = [along(b, x, -1, (start, None, 2)) for start in (0, 1)] if b.chance(0.25) else pieces
    return [b("concat", list(b.shuffled(pieces)), -1)]


def join_and_cut(b: Builder) -> Outputs:
    parts = [b.tensor() for _ in range(b.pick(2, 3))]
    axis = any_axis(b, parts[0])
    joined, length = b("concat", parts, axis), b.shape[axis]
    cut = length + b.pick(0, 1, -1)
    if b.chance(0.5):
        return list(b.each("split", joined, (cut, length * len(parts) - cut), axis))
    return [along(b, joined, axis, b.pick((None, cut, None), (cut, None, None), (1, length + 1, None), (0, None, 2)))]


def join_twice(b: Builder) -> Outputs:
    x = b.tensor()
    inner = b("concat", [x, b.tensor()], axis := any_axis(b, x))
    return [b("concat", list(b.shuffled([inner, b.like(inner)])), _mostly(b, x, axis))]


def spread_and_reduce(b: Builder, reduction: str) -> Outputs:
    x = b.tensor()
    spread = b("broadcast_to", x, (3, *b.shape)) if b.chance(0.6) else b.apply(b.pick("tile", "repeat"), x)[0]
    return [b(reduction, spread, b.pick(0, 0, -1, None), b.chance(0.5))]


def reduce_twice(b: Builder, first: str, second: str) -> Outputs:
    """The first drops an axis, so the second's number means another."""
    b.shape = b.pick((3, 3, 3), (2, 3, 4), (4, 4, 2, 2))
    once = b(first, b.tensor(), b.pick(0, 1, -1), b.chance(0.3))
    return [b(second, once, b.pick(0, 1, -1), b.chance(0.3))]


def around(b: Builder, outer: str, inner: str) -> Outputs:
    """One op before and after another: `-max(-x)` is a minimum, and `flip(cumulative_sum(flip(x)))` runs backwards."""
    b.fitter.echo = 0.9
    return list(b.apply(outer, b.pick(*b.apply(inner, b.start(outer)[0]))))


OF_NO_WORDS = (
    pad_and_crop, crop_and_pad, pad_twice, slice_twice, permute_twice, reshape_and_back, split_and_join,
    slices_joined, join_and_cut, join_twice,
)  # fmt: skip
TEMPLATES = (*OF_NO_WORDS, undone, cast_and_back, wrapped_then, spread_and_reduce, reduce_twice, around)
