"""The kinds of data that tensors are filled with. Each is there to expose one kind of fault."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from opconform import dtypes
from opconform.draw import Tensor
from opconform.dtypes import Array
from opconform.edges import edge_values


@dataclass(frozen=True)
class Operand:
    """One tensor to fill, with a flat array."""

    tensor: Tensor
    dtype: str
    rng: np.random.Generator
    position: int = 0  # among the call's operands
    is_last: bool = True
    round: int = 0  # a short tensor takes several rounds to show every value
    accumulates: bool = False  # whether the op's terms must stay far from overflow

    @property
    def size(self) -> int:
        return math.prod(self.tensor.shape)

    @property
    def is_float(self) -> bool:
        return dtypes.is_inexact(self.dtype)

    def signs(self) -> Array | int:
        return 1 if self.dtype in dtypes.UNSIGNED else self.rng.integers(0, 2, self.size) * 2 - 1

    def uniform(self, low: float, high: float) -> Array:
        return self.rng.uniform(low, high, self.size)

    def among(self, values: Array | list[float]) -> Array:
        return np.asarray(values)[self.rng.integers(0, len(values), self.size)]


Fill = Callable[[Operand], Array]


def plain(x: Operand) -> Array:
    """Ordinary values. Integers are not zero, so that they may divide."""
    if x.dtype == "bool":
        return x.uniform(0, 1) < 0.5
    if bounds := x.tensor.typical or x.tensor.domain:
        low = max(bounds[0], min(bounds[1], 0) - 8) if math.isinf(bounds[0]) else bounds[0]
        high = max(low, 0) + 8 if math.isinf(bounds[1]) else bounds[1]
        if x.is_float:
            return x.uniform(low, high)
        limits = np.iinfo(x.dtype)
        return x.rng.integers(max(math.ceil(low), limits.min), min(math.floor(high), limits.max), x.size, endpoint=True)
    return x.rng.normal(0, 2, x.size) if x.is_float else x.rng.integers(1, 101, x.size) * x.signs()


def wide(x: Operand) -> Array:
    """The whole range, evenly by exponent: most such integers fit no float."""
    if x.dtype == "bool":
        return plain(x)
    if not x.is_float:
        limits = np.iinfo(x.dtype)
        values = x.rng.integers(limits.min, limits.max, x.size, np.dtype(x.dtype), endpoint=True)
        return np.asarray(values >> (x.rng.integers(0, limits.bits, x.size) * x.among([0, 1])).astype(x.dtype))
    reach = math.log2(dtypes.finfo(x.dtype).max)
    if x.accumulates or x.dtype in dtypes.COMPLEX:
        return np.asarray(np.exp2(x.uniform(-1, 1) * min(reach / 4, 8)) * x.signs())
    return np.asarray(np.exp2(x.uniform(-1, 1) * x.among([reach - 1e-3, min(reach - 1, 24)])) * x.signs())


def special(x: Operand) -> Array:
    """Every edge value against every edge value of the other operands, in changing vector lanes."""
    edges = edge_values(x.dtype, limits=not x.accumulates)
    count, at = len(edges), np.arange(x.size) + x.round * x.size
    if x.size == 1:
        return edges[at % count]
    return edges[(at + at // count) % count if x.position == 0 else at // count ** min(x.position, 3) % count]


def few_special(x: Operand) -> Array:
    """So few edge values that some outputs of a reduction escape them."""
    values, edges = _rounded(plain, x), edge_values(x.dtype, limits=not x.accumulates)
    values[x.rng.integers(0, x.size, 3)] = edges[x.rng.integers(0, len(edges), 3)]
    return values


def limits(x: Operand) -> Array:
    return x.among(edge_values(x.dtype, non_finite=False)) if x.position == 0 else plain(x)


def ties(x: Operand) -> Array:
    return x.among([0, 1, 2, 3] if x.dtype in dtypes.UNSIGNED else [-1, 0, 1, 2])


def spread(x: Operand) -> Array:
    """Far enough apart for exponentials to saturate."""
    return x.rng.normal(0, 40, x.size) if x.position == 0 else plain(x)


def masked(x: Operand) -> Array:
    """As attention masks and logarithms of zero leave it."""
    return np.where(x.uniform(0, 1) < 0.25, -np.inf, spread(x)) if x.position == 0 else plain(x)


def whole(x: Operand) -> Array:
    """Integers, whose quotients fall on and beside other integers."""
    return np.asarray(x.rng.integers(1, 1000 if x.position == 0 else 10, x.size) * x.signs())


def near_edges(x: Operand) -> Array:
    """On and just beside the places where rounding, range reduction or a formula changes."""
    info = dtypes.finfo(x.dtype)
    anchors = [0.5, 1, 1, 1, 1.5, 2, 2.5, 3, 6, 20, math.pi / 2, math.pi, 127.5, 255.5, 2.0**15, 2.0**20, 2.0**31]
    anchors += [2.0 ** (info.digits - 1), math.log(info.max), math.log(info.smallest_normal), math.log2(info.max)]
    nudges = np.exp2(-x.uniform(4, info.digits + 4)) * x.signs()
    return np.asarray(x.among([a for a in anchors if a < info.max / 2]) * (1 + nudges) * x.signs())


def every_value(x: Operand) -> Array:
    """Every bit pattern of a 16-bit type, or every pair of an 8-bit one."""
    width, at = np.dtype(x.dtype).itemsize, np.arange(x.size)
    if width > 2 or x.dtype == "bool":
        return plain(x)
    bits = at if x.position == 0 else at >> 8 if width == 1 else x.rng.permutation(x.size)
    values = bits.astype(f"uint{8 * width}").view(x.dtype)
    # A signalling NaN is no number that a program computes, and C leaves what functions do with one open.
    return np.where(np.isnan(values), np.nan, dtypes.widen(values)) if x.is_float else values


def small_integers(x: Operand) -> Array:
    """Sums of their products are exact in any order, so one dropped term shows."""
    return np.asarray(x.rng.integers(1, 4, x.size) * x.signs())


def odd_integers(x: Operand, in_last: bool) -> Array:
    """Still exact, but a few values have more digits than the next narrower type: TF32, float16 or float32."""
    values = small_integers(x)
    if x.is_last if in_last else x.position == 0:
        low = {24: 2**11, 53: 2**28}.get(dtypes.finfo(x.dtype).digits, 2 ** (dtypes.finfo(x.dtype).digits - 2))
        count = max(1, min(x.size // 3, 8 * x.size // max(x.tensor.shape, default=1)))
        at = x.rng.integers(0, x.size, count)
        values[at] = np.sign(values[at]) * (2 * x.rng.integers(low, 2 * low, count) + 1)
    return values


def cancelling(x: Operand) -> Array:
    """Pairs +v and -v along the longest axis: the sum is tiny, and the partial sums too wide for 16 bits."""
    if x.position or not x.tensor.shape:
        return ones(x)
    shape = x.tensor.shape
    length = max(shape)
    pairs = (length - 1) // 2
    largest = max(2, min(2 ** min(dtypes.finfo(x.dtype).digits, 11), 2**24 // length))
    halves = x.rng.integers(largest // 2, largest, (x.size // length, pairs))
    lanes = np.concatenate([halves, -halves, np.ones((len(halves), length - 2 * pairs), int)], axis=1)
    axis = shape.index(length)
    return np.moveaxis(
        x.rng.permuted(lanes, axis=1).reshape(*shape[:axis], *shape[axis + 1 :], length), -1, axis
    ).ravel()


def ones(x: Operand) -> Array:
    """A narrow accumulator stops counting."""
    return np.ones(x.size, int)


def offset(x: Operand) -> Array:
    """A one-pass variance cancels."""
    return 100 + x.rng.normal(0, 1, x.size) if x.position == 0 else plain(x)


def far_below(x: Operand) -> Array:
    """No element reaches a maximum that starts at zero, and even a float64 exponential underflows."""
    if x.position or x.dtype == "bool" or x.dtype in dtypes.UNSIGNED:
        return plain(x)
    return x.rng.normal(-1000, 2, x.size) if x.is_float else -x.rng.integers(1, 101, x.size)


def faint(x: Operand) -> Array:
    """So small that an epsilon matters, and where it is added."""
    return x.rng.normal(0, 2.0**-8, x.size) if x.position == 0 else plain(x)


def scaled(x: Operand, sign: int) -> Array:
    """Far from 1, where an absolute threshold or a narrower exponent shows, and a product of three still fits."""
    return plain(x) * 2.0 ** (sign * int(0.3 * math.log2(dtypes.finfo(x.dtype).max))) if x.position == 0 else plain(x)


def nan_in_turn(x: Operand) -> Array:
    """One NaN, in each round in another of the later operands."""
    values = plain(x)
    if x.position == x.round + 1:
        values[x.size // 2] = np.nan
    return values


def vast_in_turn(x: Operand) -> Array:
    """In each round another of the later operands is far from 1."""
    return scaled(replace(x, position=0), sign=1) if x.position == x.round + 1 else plain(x)


def close(x: Operand) -> Array:
    """Neighbours in the dtype, which any narrower type or any tolerance takes for equal."""
    if x.dtype == "bool":
        return plain(x)
    steps = x.rng.integers(0, 8, x.size)
    if x.is_float:
        return np.asarray(1.25 + steps * dtypes.finfo(x.dtype).eps)
    return np.asarray(steps.astype(x.dtype) + np.array(np.iinfo(x.dtype).max // 2, x.dtype))


def one_wide(x: Operand) -> Array:
    """One integer that no float of its width holds, among ones: no sum or product of them overflows."""
    if x.is_float or x.dtype == "bool":
        return plain(x)
    values = np.ones(x.size, x.dtype)
    values[x.size // 2] += np.iinfo(x.dtype).max // 64 * 2 * (x.position == 0)
    return values


def rising(x: Operand) -> Array:
    """Already in order, and each element a new maximum."""
    return np.sort(plain(x)) if x.position == 0 else plain(x)


def uniformly(x: Operand, what: str) -> Array:
    """Nothing but the value that a reduction starts from, or should have started from."""
    if x.position:
        return plain(x)
    if x.is_float:
        return np.full(x.size, {"lowest": -np.inf, "highest": np.inf, "zero": -0.0}[what])
    low, high = (0, 1) if x.dtype == "bool" else (np.iinfo(x.dtype).min, np.iinfo(x.dtype).max)
    return np.full(x.size, {"lowest": low, "highest": high, "zero": 0}[what], x.dtype)


def positive(x: Operand) -> Array:
    """Nothing cancels, so a bound on the terms is as tight as it gets; products stay in range too."""
    return np.exp(x.uniform(-0.1, 0.1))


def lone(x: Operand, what: str, place: float) -> Array:
    """One element that decides the answer, where a kernel may not look."""
    if x.position:
        return plain(x)
    values = np.zeros(x.size, x.dtype) if what == "nonzero" else _rounded(plain, x)
    if x.dtype == "bool":
        values[:], value = what in ("zero", "dip"), what not in ("zero", "dip")
    elif what in ("spike", "dip"):
        height = 16 + math.sqrt(x.size) if x.is_float else 127
        value = height if what == "spike" else 0 if x.dtype in dtypes.UNSIGNED else -height  # type: ignore[assignment]
    else:
        value = {"nan": np.nan, "inf": np.inf, "zero": 0, "nonzero": 1}[what] if x.is_float else what == "nonzero"  # type: ignore[assignment]
    if what == "nonzero" and x.is_float and place == 1:  # a narrower type takes it for zero
        value = dtypes.finfo(x.dtype).smallest_normal  # type: ignore[assignment]
    # The NaN that x86 computes has its sign bit set, so a sort by bits puts it first.
    values[round((x.size - 1) * place)] = -np.nan if what == "nan" and place == 0 else value
    return values


def tame(x: Operand) -> Array:
    """Where differences of the reference give a sure gradient."""
    if x.tensor.typical or x.tensor.domain or not x.is_float:
        return plain(x)
    return x.uniform(-2, 2) if x.accumulates else np.exp2(x.uniform(-6, 3)) * x.signs()


def tame_with_zeros(x: Operand) -> Array:
    """Gradients that divide by an input break here."""
    return np.asarray(tame(x) * (x.uniform(0, 1) > min(0.2, 4 / x.size))) if x.position == 0 else tame(x)


def tame_far(x: Operand) -> Array:
    """A derivative that is written with exponentials overflows here, and gives inf / inf."""
    return x.uniform(8, 120) * x.signs() if x.position == 0 and x.is_float else tame(x)


def _rounded(fill: Fill, x: Operand) -> Array:
    return dtypes.round_to(fill(x), x.dtype)


PLACES = {"head": 0.0, "middle": 0.5, "tail": 1.0}
FILLS: dict[str, Fill] = {
    fill.__name__.replace("_", "-"): fill
    for fill in (
        plain, wide, special, few_special, limits, ties, spread, masked, whole, near_edges, every_value,
        small_integers, cancelling, ones, offset, far_below, faint, nan_in_turn, vast_in_turn, close,
        rising, positive, one_wide, tame, tame_with_zeros, tame_far,
    )
}  # fmt: skip
FILLS["odd-integers-first"] = partial(odd_integers, in_last=False)
FILLS["odd-integers-last"] = partial(odd_integers, in_last=True)
FILLS |= {"vast": partial(scaled, sign=1), "minute": partial(scaled, sign=-1)}
FILLS |= {f"all-{what}": partial(uniformly, what=what) for what in ("lowest", "highest", "zero")}
FILLS |= {
    f"{what}-at-{name}": partial(lone, what=what, place=place)
    for what in ("nan", "inf", "spike", "dip", "zero", "nonzero")
    for name, place in PLACES.items()
}
_FOR_FLOATS = {"spread", "masked", "whole", "near-edges", "cancelling", "offset", "faint", "positive", "limits"}
_FOR_FLOATS |= {"vast", "minute", "vast-in-turn"}
_FOR_FLOATS |= {name for name in FILLS if name.startswith(("odd-", "nan-", "inf-"))}


def suits(fill: str, dtype: str) -> bool:
    return fill != "one-wide" if dtypes.is_inexact(dtype) else fill not in _FOR_FLOATS


def filled(fill: str, x: Operand) -> Array:
    tensor = x.tensor
    if x.size == 0:
        return np.zeros(tensor.shape, x.dtype)
    make = FILLS[fill] if suits(fill, x.dtype) and not tensor.tame else tame if fill.startswith("tame") else plain
    values = make(x)
    if x.dtype in dtypes.COMPLEX and values.dtype.kind != "c":
        values = values.astype(complex)
        values.imag = make(x)
    values = dtypes.round_to(values, x.dtype)
    if tensor.domain:
        inside = (dtypes.widen(values) >= tensor.domain[0]) & (dtypes.widen(values) <= tensor.domain[1])
        values = np.where(inside, values, _rounded(plain, x))
    values = values.reshape(tensor.shape)
    return dtypes.round_to(tensor.finish(dtypes.widen(values)), x.dtype) if tensor.finish else values
