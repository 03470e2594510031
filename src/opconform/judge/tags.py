"""The closed lists of words in which known entries and explanations describe inputs."""

from typing import Literal, get_args

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, tensors
from opconform.dtypes import Array
from opconform.judge.problem import Mismatch

ValueTag = Literal[
    "nan", "inf", "zero", "negative-zero", "subnormal", "tiny", "huge", "limit", "wide-integer", "negative",
]  # fmt: skip
ShapeTag = Literal["zero-size", "rank-0", "long", "broadcast"]
VALUE_TAGS: tuple[ValueTag, ...] = get_args(ValueTag)
ORDINARY: tuple[ValueTag, ...] = ("negative", "zero")  # too common to tell one bug from another
LONG = 1000


def has_tag(array: Array, tag: ValueTag) -> Array:
    facts = dtypes.row_of(array)
    if facts.is_complex:
        return np.asarray(has_tag(array.real, tag) | has_tag(array.imag, tag))
    if tag in ("zero", "negative"):
        return np.asarray(dtypes.widen(array) == 0 if tag == "zero" else dtypes.widen(array) < 0)
    if facts.is_float:
        return np.asarray(_float_tag(array, facts, tag))
    if facts.is_integer and tag == "limit":
        return np.asarray((array == facts.max) | ((array == facts.min) & (array != 0)))
    return np.asarray((np.abs(array.astype(float)) >= 2**24) & (tag == "wide-integer"))


def _float_tag(array: Array, info: dtypes.Row, tag: ValueTag) -> Array | bool:
    size = np.abs(dtypes.widen(array))
    match tag:
        case "nan":
            return np.asarray(np.isnan(size))
        case "inf":
            return np.asarray(np.isinf(size))
        case "negative-zero":
            return np.asarray((size == 0) & np.signbit(dtypes.widen(array)))
        case "subnormal":
            return dtypes.is_subnormal(array)
        case "tiny":  # its square underflows
            return np.asarray((size > 0) & (size < info.smallest_normal**0.5))
        case "huge":  # its square overflows
            return np.asarray((size > info.max**0.5) & (size <= info.max))
        case "limit":
            return np.asarray(size == info.max)
    return np.zeros(array.shape, bool)


def numbers(args: Args, dtype: str) -> dict[str, Array]:
    """The tensors, and the scalars that stand for elements."""
    scalars = {
        name: np.array(value, dtype if dtypes.is_inexact(dtype) and isinstance(value, float) else None)
        for name, value in args.items()
        if isinstance(value, float | complex) or (isinstance(value, int) and abs(value) >= 2**24)
    }
    return tensors(args) | scalars


def input_has(tag: ValueTag, args: Args, dtype: str, mismatch: Mismatch | None) -> Array:
    """For each element of a mismatch, whether its inputs have the tag; where elements do not correspond, any input."""
    found = np.asarray(False)
    for name, array in numbers(args, dtype).items():
        tagged = has_tag(array, tag)
        found = found | (tagged if mismatch and name in mismatch.inputs else tagged.any())
    return np.asarray(found)


def shape_tags(args: Args, outputs: list[Array]) -> set[ShapeTag]:
    inputs = list(tensors(args).values())
    holds: dict[ShapeTag, bool] = {
        "zero-size": any(array.size == 0 for array in inputs + outputs),
        "rank-0": any(array.ndim == 0 for array in inputs),
        "long": any(array.size >= LONG for array in inputs + outputs),
        "broadcast": len({array.shape for array in inputs}) > 1,
    }
    return {tag for tag, held in holds.items() if held}
