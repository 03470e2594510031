"""The dtypes under test, by NumPy's names, and the facts about them that cases and bounds need."""

from functools import cache
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opconform.errors import unknown

Array = NDArray[Any]
Shape = tuple[int, ...]

SIGNED = ("int8", "int16", "int32", "int64")
UNSIGNED = ("uint8", "uint16", "uint32", "uint64")
HALF = ("float16", "bfloat16")
FLOAT = (*HALF, "float32", "float64")
COMPLEX = ("complex64", "complex128")
FLOAT8 = ("float8_e4m3fn", "float8_e5m2")  # only ever the target of a cast
INTEGER = SIGNED + UNSIGNED
ALL = ("bool", *INTEGER, *FLOAT, *COMPLEX)

GROUPS = {
    "all": ALL,
    "numeric": ALL[1:],
    "real": INTEGER + FLOAT,
    "integer": INTEGER,
    "signed": SIGNED,
    "unsigned": UNSIGNED,
    "floating": FLOAT,
    "complex": COMPLEX,
}
_ALIASES = {
    "fp16": "float16", "half": "float16", "bf16": "bfloat16", "fp32": "float32", "fp64": "float64", "double": "float64",
}  # fmt: skip


class DType(str):
    """A dtype's name as an argument of an op; the adapter turns it into the framework's own dtype."""


def canonical(name: str) -> str:
    lowered = name.strip().lower()
    lowered = _ALIASES.get(lowered, lowered)
    if lowered not in ALL + FLOAT8:
        raise ValueError(unknown("dtype", name, [*ALL, *FLOAT8, *GROUPS]))
    return lowered


def expand(names: str | list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """The dtypes that these names and groups stand for."""
    listed = names if isinstance(names, list | tuple) else [names]
    chosen = {dtype for name in map(str, listed) for dtype in GROUPS.get(name.lower()) or [canonical(name)]}
    return tuple(dtype for dtype in ALL + FLOAT8 if dtype in chosen)


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    return dtype.name  # NumPy works this out anew, and slowly, on each access


def is_inexact(dtype: str) -> bool:
    return "float" in dtype or dtype in COMPLEX


def real_part(dtype: str) -> str:
    return {"complex64": "float32", "complex128": "float64"}.get(dtype, dtype)


class FloatInfo:
    """`finfo` in Python floats, so that arithmetic on it is never done in the narrow type."""

    def __init__(self, dtype: str) -> None:
        info = ml_dtypes.finfo(np.dtype(dtype))  # type: ignore[no-untyped-call]
        self.eps, self.max = float(info.eps), float(info.max)
        self.smallest_normal, self.smallest_subnormal = float(info.smallest_normal), float(info.smallest_subnormal)
        self.digits = int(info.nmant) + 1


@cache
def finfo(dtype: str) -> FloatInfo:
    return FloatInfo(real_part(dtype))


def accumulator(dtype: str) -> FloatInfo:
    """The type in which a kernel must accumulate: float32 for anything narrower."""
    return finfo("float64" if real_part(dtype) == "float64" else "float32")


def widen(array: Array) -> Array:
    """Floats as float64 or complex128, which loses nothing; integers and booleans as they are."""
    dtype = name_of(array.dtype)
    if not is_inexact(dtype):
        return array
    return array.astype(np.complex128 if dtype in COMPLEX else np.float64, copy=False)


def ulp(values: Array, dtype: str) -> Array:
    """The spacing of `dtype` at each of the wide `values`."""
    info = finfo(dtype)
    # Masking off the sign and the fraction leaves the power of two below each magnitude.
    magnitude = np.asarray(np.abs(values), np.float64)
    power = np.asarray(magnitude.view(np.int64) & 0x7FF0_0000_0000_0000).view(np.float64)
    return np.asarray(np.minimum(np.maximum(power, info.smallest_normal), info.max) * info.eps)


def round_to(values: Array, dtype: str) -> Array:
    """The nearest values of `dtype`, rounded once. Integers wrap."""
    with np.errstate(all="ignore"):
        if dtype in ("bfloat16", *FLOAT8):  # ml_dtypes goes through float32, which rounds twice
            spacing = ulp(values, dtype)
            values = np.rint(values / spacing) * spacing
        return np.asarray(values).astype(dtype, copy=False)


def is_subnormal(array: Array) -> Array:
    dtype = name_of(array.dtype)
    if not is_inexact(dtype):
        return np.zeros(array.shape, bool)
    if dtype in COMPLEX:
        return np.asarray(is_subnormal(array.real) | is_subnormal(array.imag))
    magnitude = np.abs(widen(array))
    return np.asarray((magnitude < finfo(dtype).smallest_normal) & (magnitude > 0))


def flush(array: Array) -> Array:
    """With subnormals replaced by zeros of their sign."""
    flushed = array.copy()
    for part in (flushed.real, flushed.imag) if name_of(array.dtype) in COMPLEX else (flushed,):
        subnormal = is_subnormal(part)
        part[subnormal] = np.copysign(0.0, widen(part[subnormal]))
    return flushed
