"""Values as Python source."""

import base64
import math
import re
import textwrap
import zlib

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array
from opconform.recipes import Recipe, Stretch

LISTED = 200
NOT_IN_NUMPY = tuple(name for name, row in dtypes.ROWS.items() if not row.is_in_numpy)


class Source(str):
    """Text that stands in a call as it is."""


def variable(tensor: str) -> Source:
    """For a tensor of this name, such as `xs[0]`."""
    return Source(re.sub(r"\W+", "_", tensor).rstrip("_"))


def shortest(value: np.generic) -> bool | int | float | complex:
    """The Python number of the fewest digits that rounds to it."""
    dtype, exact = dtypes.name_of(value.dtype), dtypes.widen(np.asarray(value)).item()
    if isinstance(exact, complex):
        return complex(shortest(value.real), shortest(value.imag))  # type: ignore[attr-defined]
    if not isinstance(exact, float) or not math.isfinite(exact) or (exact.is_integer() and abs(exact) < 1e6):
        return exact  # type: ignore[no-any-return]
    if dtypes.row(dtype).is_in_numpy and dtype != "float16":
        return float(str(value))
    # Frameworks round twice, through float32, and may clamp or refuse what lies past the largest number.
    tries = (float(f"{exact:.{digits}g}") for digits in range(1, 9))
    fits = (it for it in tries if abs(it) <= dtypes.row(dtype).max and np.float32(it).astype(dtype) == value)
    return next((it for it in fits if dtypes.round_to(np.array(it), dtype) == value), exact)


def number(value: object) -> str:
    """Exact, down to the sign of a zero or a NaN."""
    if isinstance(value, np.generic):
        if value.dtype == np.float32 and np.isfinite(value):
            return str(value)  # the shortest text that rounds to it
        value = dtypes.widen(np.asarray(value)).item()
    if isinstance(value, complex):
        return f"complex({number(value.real)}, {number(value.imag)})"
    if isinstance(value, float) and not math.isfinite(value):
        return ("-" if math.copysign(1, value) < 0 else "") + ("np.nan" if math.isnan(value) else "np.inf")
    return repr(value)


def recipe(huge: Recipe) -> str:
    """A NumPy expression too."""

    def repeated(stretch: Stretch) -> str:
        count = -(-stretch.length // stretch.pattern.size)
        return f"np.tile({array(stretch.pattern)}, {count})[:{stretch.length}]"

    parts = [*map(repeated, huge.stretches)]
    flat = "np.concatenate([\n" + "".join(f"    {part},\n" for part in parts) + "])" if parts[1:] else parts[0]
    return flat + f".reshape({huge.shape})" * (len(huge.shape) > 1)


def array(values: Array) -> str:
    """A NumPy expression. The dtypes that NumPy lacks come as float32, which holds them exactly."""
    if dtypes.name_of(values.dtype) in NOT_IN_NUMPY:
        values = values.astype(np.float32)
    flat, dtype, shape = values.ravel(), f'"{values.dtype}"', values.shape
    if flat.size == 0:
        return f"np.zeros({shape}, {dtype})"
    bits = np.frombuffer(flat.tobytes(), f"V{flat.itemsize}")
    for period in (1, 7):
        if flat.size > period and np.array_equal(bits, np.resize(bits[:period], bits.shape)):
            cycle = f"np.array([{', '.join(map(number, flat[:period]))}], {dtype})"
            return f"np.full({shape}, {number(flat[0])}, {dtype})" if period == 1 else f"np.resize({cycle}, {shape})"
    if flat.size > 16 and len(others := np.flatnonzero(flat != 1)) <= 4:
        pairs = ", ".join(f"{index}: {number(flat[index])}" for index in others)
        return f"np.array([{{{pairs}}}.get(i, 1) for i in range({flat.size})], {dtype}).reshape({shape})"
    if flat.size <= LISTED:
        listed = textwrap.fill(
            ", ".join(number(value).replace(", ", ",") for value in flat), 110, subsequent_indent="    "
        )
        return f"np.array([{listed}], {dtype})" + ("" if values.ndim == 1 else f".reshape({shape})")
    packed = base64.b85encode(zlib.compress(flat.tobytes())).decode()
    return f'np.frombuffer(zlib.decompress(base64.b85decode("{packed}")), {dtype}).reshape({shape}).copy()'
