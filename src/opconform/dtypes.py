"""The dtypes under test: one row of facts for each, the groups that follow from the rows, and rounding to them.

Everywhere else a dtype is NumPy's name for it. Code that depends on a property of a dtype asks `row(name)`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, Literal

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

from opconform.errors import unknown

Array = NDArray[Any]
Shape = tuple[int, ...]
Axes = int | tuple[int, ...] | None
Summation = Callable[[Array, Axes, str], tuple[Array, Array]]  # the least and the largest sum of terms in a dtype


@dataclass(frozen=True)
class Row:
    """A dtype's facts. The limits are Python numbers, so that arithmetic on them is never done in the narrow type."""

    name: str
    kind: Literal["bool", "signed", "unsigned", "float", "complex", "foreign"]
    bits: int
    accumulator: str  # what a kernel must add such numbers up in
    aliases: tuple[str, ...] = ()
    summation: Summation | None = None  # what a known entry says that a backward pass does instead

    @property
    def is_bool(self) -> bool:
        return self.kind == "bool"

    @property
    def is_integer(self) -> bool:
        return self.kind in ("signed", "unsigned")

    @property
    def is_unsigned(self) -> bool:
        return self.kind == "unsigned"

    @property
    def is_float(self) -> bool:
        return self.kind == "float"

    @property
    def is_complex(self) -> bool:
        return self.kind == "complex"

    @property
    def is_inexact(self) -> bool:
        return self.kind in ("float", "complex")

    @property
    def is_narrow(self) -> bool:
        """Has fewer bits than any type of its kind in NumPy. Only the group `narrow` holds such a dtype."""
        return self.bits < 16 if self.is_float else self.is_integer and self.bits < 8

    @property
    def is_narrow_float(self) -> bool:
        return self.is_float and self.is_narrow

    @property
    def is_low_precision(self) -> bool:
        """Has fewer digits than its accumulator, so that storing a result rounds it once more."""
        return self.is_inexact and self.accumulator != self.name

    @property
    def has_short_range(self) -> bool:
        """Has fewer exponents than its accumulator: float16 does, and bfloat16 does not."""
        return self.is_inexact and self.max < row(self.accumulator).max / 2

    @property
    def smallest_kept(self) -> float:
        """A kernel may flush what is subnormal in its accumulator, and float16's subnormals are not."""
        return self.smallest_subnormal if self.has_short_range else self.smallest_normal

    @property
    def is_double(self) -> bool:
        """Has as many digits as the references compute with."""
        return self.real_part == "float64"

    @cached_property
    def is_in_numpy(self) -> bool:
        return np.dtype(self.name).type.__module__ == "numpy"

    @property
    def real_part(self) -> str:
        return f"float{self.bits // 2}" if self.is_complex else self.name

    @cached_property
    def min(self) -> float:
        return self._limit("min")

    @cached_property
    def max(self) -> float:
        return self._limit("max")

    @cached_property
    def eps(self) -> float:
        return self._limit("eps")

    @cached_property
    def smallest_normal(self) -> float:
        return self._limit("smallest_normal")

    @cached_property
    def smallest_subnormal(self) -> float:
        return self._limit("smallest_subnormal")

    @cached_property
    def digits(self) -> int:
        """Of the significand, in binary."""
        return int(self._limit("nmant")) + 1

    def holds(self, value: float) -> bool:
        """Exactly, and with its sign. A narrow float may lack infinities, NaN, a negative zero, or zero and a sign."""
        return repr(float(widen(round_to(np.array(value), self.name)))) == repr(float(value))

    def _limit(self, name: str) -> float:
        """An `int` for an integer dtype, whose limits no float may hold."""
        if self.is_bool:
            return {"min": 0, "max": 1}[name]
        info: Any = ml_dtypes.finfo if self.is_inexact else ml_dtypes.iinfo
        limit = getattr(info(np.dtype(self.real_part)), name)
        return float(limit) if self.is_inexact else int(limit)


ROWS = {
    each.name: each
    for each in (
        Row("bool", "bool", 8, "int64"),
        Row("int8", "signed", 8, "int64"),
        Row("int16", "signed", 16, "int64"),
        Row("int32", "signed", 32, "int64"),
        Row("int64", "signed", 64, "int64"),
        Row("uint8", "unsigned", 8, "uint64"),
        Row("uint16", "unsigned", 16, "uint64"),
        Row("uint32", "unsigned", 32, "uint64"),
        Row("uint64", "unsigned", 64, "uint64"),
        Row("float16", "float", 16, "float32", ("fp16", "half")),
        Row("bfloat16", "float", 16, "float32", ("bf16",)),
        Row("float32", "float", 32, "float32", ("fp32",)),
        Row("float64", "float", 64, "float64", ("fp64", "double")),
        Row("complex64", "complex", 64, "complex64"),
        Row("complex128", "complex", 128, "complex128"),
        Row("float8_e4m3fn", "float", 8, "float32"),
        Row("float8_e5m2", "float", 8, "float32"),
        Row("float8_e4m3fnuz", "float", 8, "float32"),
        Row("float8_e5m2fnuz", "float", 8, "float32"),
        Row("float8_e8m0fnu", "float", 8, "float32", ("float8_e8m0",)),
        Row("float4_e2m1fn", "float", 4, "float32", ("float4_e2m1",)),
        Row("int4", "signed", 4, "int64"),
        Row("uint4", "unsigned", 4, "uint64"),
    )
}


def row(dtype: str) -> Row:
    """A backend may return any dtype at all: one that is not listed is foreign, and of no other kind."""
    return ROWS.get(dtype) or Row(dtype, "foreign", 0, dtype)


def _group(is_member: Callable[[Row], bool]) -> tuple[str, ...]:
    return tuple(name for name, each in ROWS.items() if is_member(each) and not each.is_narrow)


NARROW = tuple(name for name, each in ROWS.items() if each.is_narrow)
ALL = _group(lambda _: True)
INTEGER = _group(lambda each: each.is_integer)
FLOAT = _group(lambda each: each.is_float)
HALF = _group(lambda each: each.is_low_precision)
COMPLEX = _group(lambda each: each.is_complex)
GROUPS = {
    "all": ALL,
    "numeric": INTEGER + FLOAT + COMPLEX,
    "real": INTEGER + FLOAT,
    "integer": INTEGER,
    "signed": _group(lambda each: each.kind == "signed"),
    "unsigned": _group(lambda each: each.is_unsigned),
    "floating": FLOAT,
    "complex": COMPLEX,
    "narrow": NARROW,
}
_SPELLINGS = {spelling: name for name, each in ROWS.items() for spelling in (name, *each.aliases)}


class DType(str):
    """A dtype's name as an argument of an op; the adapter turns it into the framework's own dtype."""


def canonical(name: str) -> str:
    if (dtype := _SPELLINGS.get(name.strip().lower())) is None:
        raise ValueError(unknown("dtype", name, [*ROWS, *GROUPS]))
    return dtype


def expand(names: str | list[str] | tuple[str, ...]) -> tuple[str, ...]:
    """The dtypes that these names and groups stand for."""
    listed = names if isinstance(names, list | tuple) else [names]
    chosen = {dtype for name in map(str, listed) for dtype in GROUPS.get(name.lower()) or [canonical(name)]}
    return tuple(dtype for dtype in ROWS if dtype in chosen)


@cache
def name_of(dtype: np.dtype[Any]) -> str:
    return dtype.name  # NumPy works this out anew, and slowly, on each access


def row_of(array: Array) -> Row:
    return row(name_of(array.dtype))


def is_inexact(dtype: str) -> bool:
    return row(dtype).is_inexact


def finfo(dtype: str) -> Row:
    """The row of a float, or of a complex number's parts."""
    return row(row(dtype).real_part)


def accumulator(dtype: str) -> Row:
    """The row of the real numbers in which a kernel must accumulate: float32 for any narrower float."""
    return finfo(row(dtype).accumulator)


def widen(array: Array) -> Array:
    """Floats as float64 or complex128, and narrow integers as int64, which loses nothing; the others as they are."""
    facts = row_of(array)
    if not facts.is_inexact:
        return array.astype(np.int64) if facts.is_narrow else array
    return array.astype(np.complex128 if facts.is_complex else np.float64, copy=False)


def ulp(values: Array, dtype: str) -> Array:
    """The spacing of `dtype` at each of the wide `values`."""
    info = finfo(dtype)
    # Masking off the sign and the fraction leaves the power of two below each magnitude.
    magnitude = np.asarray(np.abs(values), np.float64)
    power = np.asarray(magnitude.view(np.int64) & 0x7FF0_0000_0000_0000).view(np.float64)
    return np.asarray(np.minimum(np.maximum(power, info.smallest_normal), info.max) * info.eps)


def round_to(values: Array, dtype: str) -> Array:
    """The nearest values of `dtype`, rounded once. Integers wrap.

    What overflows a float with no infinity becomes NaN or, where there is none of that either, the largest number.
    """
    facts = row(dtype)
    with np.errstate(all="ignore"):
        if facts.is_float and not facts.is_in_numpy:  # ml_dtypes goes through float32, which rounds twice
            if facts.min > 0:  # with no zero, the smallest number is the nearest to all below it
                values = np.where(values > 0, np.maximum(widen(np.asarray(values)), np.float64(facts.min)), np.nan)
            spacing = ulp(values, dtype)
            values = np.rint(values / spacing) * spacing
        return np.asarray(values).astype(dtype, copy=False)


def is_subnormal(array: Array) -> Array:
    facts = row_of(array)
    if not facts.is_inexact:
        return np.zeros(array.shape, bool)
    if facts.is_complex:
        return np.asarray(is_subnormal(array.real) | is_subnormal(array.imag))
    magnitude = np.abs(widen(array))
    return np.asarray((magnitude < facts.smallest_normal) & (magnitude > 0))


def may_flush(array: Array) -> Array:
    """The subnormals that a device may take for zero. Those of a narrow float are normal in its accumulator."""
    return np.zeros(array.shape, bool) if row_of(array).is_narrow else is_subnormal(array)


def flush(array: Array) -> Array:
    """With the subnormals that may be flushed replaced by zeros of their sign."""
    flushed = array.copy()
    for part in (flushed.real, flushed.imag) if row_of(array).is_complex else (flushed,):
        subnormal = may_flush(part)
        part[subnormal] = np.copysign(0.0, widen(part[subnormal]))
    return flushed
