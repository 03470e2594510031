"""The planted kernels for narrow dtypes. Each is planted in every one of them that it makes sense in."""

from collections.abc import Callable

from opconform import dtypes
from opconform.cases.case import Case
from opconform.selftest import places
from opconform.selftest.kernel import Kernel
from opconform.spec.catalog import Spec

FLOATS = tuple(name for name in dtypes.NARROW if dtypes.row(name).is_float)
SIGNED_FLOATS = tuple(name for name in FLOATS if dtypes.row(name).min < 0)
FLOAT8 = tuple(name for name in FLOATS if dtypes.row(name).bits == 8)
FOUR_BITS = tuple(name for name in dtypes.NARROW if dtypes.row(name).bits == 4)
FNUZ = ("float8_e4m3fnuz", "float8_e5m2fnuz")


def _is_cast(spec: Spec) -> bool:
    return spec.op == "astype"


def _is_copy(spec: Spec) -> bool:
    return spec.model.accuracy.kind == "copied"


def _to_narrow(case: Case) -> bool:
    return case.dtype in dtypes.ALL and case.args["dtype"] in dtypes.NARROW


def _from_narrow(case: Case) -> bool:
    return case.dtype in dtypes.NARROW and case.args["dtype"] in ("float64", "float32", "int32")


def _from_float32(case: Case) -> bool:
    """So that no known double rounding stands between the real kernel and a right one."""
    return case.dtype == "float32" and _to_narrow(case)


def _when_short(case: Case) -> bool:
    return _to_narrow(case) and case.size < 16


def _to_float64(case: Case) -> bool:
    """In float32 the smallest number of float8_e8m0fnu is subnormal, and may be flushed."""
    return _from_narrow(case) and case.args["dtype"] == "float64"


# A name, its code, the calls that it acts on, and its dtypes.
_Row = tuple[str, str, Callable[[Case], bool], tuple[str, ...]]
_WRONG_CASTS: list[_Row] = [
    ("truncated", "truncated", _to_narrow, FLOATS),
    ("truncated-when-short", "truncated", _when_short, FLOATS),
    ("ties-away", "ties_away", _to_narrow, SIGNED_FLOATS),
    ("ties-away-when-short", "ties_away", _when_short, SIGNED_FLOATS),
    ("ties-towards-zero", "ties_towards_zero", _to_narrow, FLOATS),
    ("smallest-tie-up", "smallest_tie_up", _to_narrow, SIGNED_FLOATS),
    ("rounded-twice", "through_float16", _from_float32, FLOATS),
    ("saturates-early", "saturates_early", _to_narrow, FLOATS),
    ("saturates-unsigned", "saturates_without_sign", _to_narrow, SIGNED_FLOATS),
    ("saturates-in-part", "saturates_only_far_out", _to_narrow, FLOAT8),
    ("overflow-wraps", "overflow_wraps", _to_narrow, FLOATS),
    ("nan-saturates", "nan_saturates", _to_narrow, FLOAT8),
    ("negative-zero-is-nan", "negative_zero_is_nan", _to_narrow, FNUZ),
    ("subnormals-unwritten", "subnormals_lost", _to_narrow, SIGNED_FLOATS),
    ("subnormals-unread", "subnormals_lost", _from_narrow, SIGNED_FLOATS),
    ("bias-written-wrong", "bias_off_by_one", _to_narrow, FLOATS),
    ("bias-read-wrong", "bias_off_by_one", _from_narrow, FLOATS),
    ("nan-read-as-a-number", "nan_saturates", _from_narrow, FLOAT8),
    ("top-exponent-is-nan", "top_exponent_is_special", _from_narrow, FLOATS),
    ("smallest-read-as-zero", "smallest_is_zero", _to_float64, ("float8_e8m0fnu",)),
    ("one-value-misread", "one_value_wrong", _from_narrow, dtypes.NARROW),
    ("sign-not-extended", "sign_not_extended", _from_narrow, ("int4",)),
    ("sign-extended", "sign_extended", _from_narrow, ("uint4",)),
    ("integers-saturate", "integers_saturate", _to_narrow, ("int4", "uint4")),
    ("integers-rounded", "integers_rounded", _to_narrow, ("int4", "uint4")),
    ("nibbles-swapped", "nibbles_swapped", _to_narrow, FOUR_BITS),
]
_WRONG_COPIES: list[_Row] = [
    ("copy-flushes", "copy_flushes", places.everywhere, ("float8_e4m3fn", "float8_e5m2")),
    ("copy-as-e4m3fn", "copy_through_another_format", places.everywhere, ("float8_e5m2", "float8_e4m3fnuz")),
]
_RIGHT_CASTS: list[_Row] = [
    ("saturating", "saturating", _from_float32, FLOATS),
    ("not-saturating", "not_saturating", _from_float32, FLOATS),
]


KERNELS = [
    Kernel(f"narrow-{name}", f"narrow.{code}", acts, dtypes=among, is_about=is_about, is_right=rows is _RIGHT_CASTS)
    for rows, is_about in ((_WRONG_CASTS, _is_cast), (_WRONG_COPIES, _is_copy), (_RIGHT_CASTS, _is_cast))
    for name, code, acts, among in rows
]
