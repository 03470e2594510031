"""Values as Python source. A tensor that follows a simple recipe is written as that recipe."""

import base64
import math
import re
import zlib
from collections.abc import Iterator

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Shape
from opconform.recipes import Recipe, Stretch

LISTED = 200  # elements; past that, a tensor that has no recipe is packed
FEW = 8  # elements, which read better in a list than any recipe would
MOST_RUNS = 12
NOT_IN_NUMPY = tuple(name for name, row in dtypes.ROWS.items() if not row.is_in_numpy)
_DRAWS = {"normal": (0, 1), "uniform": (0.5, 2), "randint": (-3, 4)}
SEEDS = range(4)


class Source(str):
    """Text that stands in a call as it is."""


def variable(tensor: str) -> Source:
    """For a tensor of this name, such as `xs[0]`."""
    return Source(re.sub(r"\W+", "_", tensor).rstrip("_"))


def shortest(value: np.generic) -> bool | int | float | complex:
    """The Python number of the fewest digits that rounds to it."""
    dtype, exact = dtypes.name_of(value.dtype), dtypes.widen(np.asarray(value)).item()
    if isinstance(exact, complex):
        return complex(shortest(value.real), shortest(value.imag))
    if not isinstance(exact, float) or not math.isfinite(exact) or (exact.is_integer() and abs(exact) < 1e6):
        return exact  # type: ignore[no-any-return]
    if not dtypes.row(dtype).is_low_precision:
        return exact if abs(exact) == dtypes.row(dtype).max else float(str(value))
    # Frameworks round twice, through float32, and may clamp or refuse what lies past the largest number.
    tries = (float(f"{exact:.{digits}g}") for digits in range(1, 9))
    fits = (it for it in tries if abs(it) <= dtypes.row(dtype).max and np.float32(it).astype(dtype) == value)
    return next((it for it in fits if dtypes.round_to(np.array(it), dtype) == value), exact)


def number(value: object) -> str:
    """Exact, down to the sign of a zero or a NaN."""
    if isinstance(value, np.generic):
        value = (
            dtypes.widen(np.asarray(value)).item() if dtypes.row_of(np.asarray(value)).is_narrow else shortest(value)
        )
    if isinstance(value, complex):
        if all(math.isfinite(part) and repr(part) != "-0.0" for part in (value.real, value.imag)):
            return f"{value.real!r}{value.imag:+}j"
        return f"complex({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return ("-" if math.copysign(1, value) < 0 else "") + ("np.nan" if math.isnan(value) else "np.inf")
    return repr(value)


def nested(values: Array) -> str:
    """As lists in lists, or one number."""
    return f"[{', '.join(nested(values[at, ...]) for at in range(len(values)))}]" if values.ndim else number(values[()])


def recipe(huge: Recipe) -> str:
    """A NumPy expression too."""

    def repeated(stretch: Stretch) -> str:
        count = -(-stretch.length // stretch.pattern.size)
        return f"np.tile({array(stretch.pattern)}, {count})[:{stretch.length}]"

    parts = [*map(repeated, huge.stretches)]
    flat = "np.concatenate([\n" + "".join(f"    {part},\n" for part in parts) + "])" if parts[1:] else parts[0]
    return flat + f".reshape({huge.shape})" * (len(huge.shape) > 1)


def array(values: Array) -> str:
    """A NumPy expression. The dtypes that NumPy lacks come as float32, to be rounded to them."""
    dtype = f'"{_carrier(values)}"'
    if values.size == 0:
        return f"np.zeros({values.shape}, {dtype})"
    texts = list(_recipes(values, dtype)) if values.size > FEW else []
    if values.size <= LISTED:
        flat = f"np.array({nested(values.ravel())}, {dtype}){_reshaped(values)}"
        texts.append(min(f"np.array({nested(values)}, {dtype})", flat, key=len))
    if texts:
        return min(texts, key=len)
    packed = base64.b85encode(zlib.compress(values.astype(_carrier(values)).tobytes())).decode()
    return f'np.frombuffer(zlib.decompress(base64.b85decode("{packed}")), {dtype}).reshape({values.shape}).copy()'


def is_constant(values: Array) -> bool:
    return values.size > 0 and _is_same(values, np.broadcast_to(values.ravel()[0], values.shape))


def random_arrays(like: Array, seed: int) -> Iterator[Array]:
    """Those that `array` writes as a draw from this seed."""
    return (_drawn(way, seed, like.shape, like) for way in _DRAWS)


def _recipes(values: Array, dtype: str) -> Iterator[str]:
    flat, shape = values.ravel(), values.shape
    if is_constant(values):
        yield f"np.ones({shape}, {dtype})" if flat[0] == 1 else f"np.full({shape}, {number(flat[0])}, {dtype})"
        return
    bits = np.frombuffer(flat.tobytes(), f"V{flat.itemsize}")
    if len(starts := np.flatnonzero(np.r_[True, bits[1:] != bits[:-1]])) <= MOST_RUNS:
        counts = np.diff(starts, append=flat.size).tolist()
        yield f"np.repeat(np.array({nested(flat[starts])}, {dtype}), {counts}){_reshaped(values)}"
    periods = dict.fromkeys([*np.flatnonzero(bits == bits[0])[1:17], *np.cumprod(shape[::-1])[:-1]])
    if period := min((p for p in periods if p <= flat.size // 2 and (bits[p:] == bits[:-p]).all()), default=0):
        yield f"np.resize({array(flat[:period])}, {shape})"
    axes = (axis for axis in range(1, values.ndim) if shape[axis] > 1)
    if axis := next((a for a in axes if _is_same(values, np.broadcast_to(values.take([0], a), shape))), 0):
        yield f"{array(values.take([0], axis))}.repeat({shape[axis]}, {axis})"
    for start in (0, 1):
        if flat[0] == start and _is_same(flat, _as(np.arange(start, flat.size + start), values)):
            yield f"np.arange({start}, {flat.size + start}).astype({dtype}){_reshaped(values)}"
    for way, seed in ((way, seed) for way in _DRAWS for seed in SEEDS):
        if _is_same(flat[:FEW], _drawn(way, seed, (FEW,), values)) and _is_same(
            values, _drawn(way, seed, shape, values)
        ):
            yield f"np.random.RandomState({seed}).{way}{(*_DRAWS[way], shape)}.astype({dtype})"


def _drawn(way: str, seed: int, shape: Shape, like: Array) -> Array:
    """By the one generator whose stream NumPy keeps the same in every release."""
    return _as(getattr(np.random.RandomState(seed), way)(*_DRAWS[way], shape), like)


def _as(values: Array, like: Array) -> Array:
    with np.errstate(all="ignore"):
        return np.asarray(values).astype(_carrier(like)).astype(like.dtype)


def _carrier(values: Array) -> str:
    return "float32" if dtypes.name_of(values.dtype) in NOT_IN_NUMPY else dtypes.name_of(values.dtype)


def _is_same(one: Array, other: Array) -> bool:
    return one.tobytes() == other.tobytes()


def _reshaped(values: Array) -> str:
    return "" if values.ndim == 1 else f".reshape({', '.join(map(str, values.shape)) or '()'})"
