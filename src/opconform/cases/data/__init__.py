"""The kinds of data that tensors are filled with. Each is there to expose one kind of fault."""

from collections.abc import Callable
from functools import partial

import numpy as np

from opconform import dtypes
from opconform.cases.data import attention, elements, extremes, gradients, orders, sums
from opconform.cases.data.gradients import tame
from opconform.cases.data.operand import Operand, held, plain, rounded_plain
from opconform.dtypes import Array

PLACES = {"head": 0.0, "middle": 0.5, "tail": 1.0}
PAIRS = {"finite-pairs": True, "inf-pairs": False}  # and whether their values are finite
FILLS: dict[str, Callable[[Operand], Array]] = {
    fill.__name__.replace("_", "-"): fill
    for fill in (
        plain, elements.wide, elements.special, elements.few_special, elements.limits, elements.spread, elements.masked,
        elements.whole, elements.near_edges, elements.every_value, elements.faint, elements.nan_in_turn,
        elements.vast_in_turn, sums.small_integers, sums.cancelling, sums.ones, sums.offset, sums.positive,
        sums.one_wide, orders.ties, orders.close, orders.rising, orders.far_below, sums.opposed, sums.alternating,
        extremes.bit_width, tame, gradients.tame_with_zeros, gradients.tame_far, gradients.far_apart, gradients.tiny,
        gradients.huge, gradients.extreme, gradients.extreme_alike, sums.peaks,
    )
}  # fmt: skip
FILLS["odd-integers-first"] = partial(sums.odd_integers, in_last=False)
FILLS["odd-integers-last"] = partial(sums.odd_integers, in_last=True)
FILLS |= {name: partial(extremes.neighbours, finite=finite) for name, finite in PAIRS.items()}
FILLS |= {"vast": partial(elements.scaled, sign=1), "minute": partial(elements.scaled, sign=-1)}
FILLS |= {f"all-{what}": partial(orders.uniformly, what=what) for what in ("lowest", "highest", "zero")}
FILLS |= {
    f"{what}-at-{name}": partial(orders.lone, what=what, place=place)
    for what in ("nan", "inf", "spike", "dip", "zero", "nonzero")
    for name, place in PLACES.items()
}
JOINT_FILLS = {"even-weights": attention.even_weights, "one-key-each": attention.one_key_each}
"""Each fills the first three tensors of attention together."""
_FOR_FLOATS = {"spread", "masked", "whole", "near-edges", "cancelling", "offset", "faint", "positive", "limits"}
_FOR_FLOATS |= {"vast", "minute", "vast-in-turn", "opposed", "alternating"}
_FOR_FLOATS |= {name for name in FILLS if name.startswith(("odd-", "nan-", "inf-"))}


def suits(fill: str, dtype: str) -> bool:
    if dtypes.row(dtype).is_complex and fill in (*PAIRS, "bit-width"):
        return False
    return fill != "one-wide" if dtypes.is_inexact(dtype) else fill not in _FOR_FLOATS


def all_filled(fill: str, operands: dict[str, Operand]) -> dict[str, Array]:
    if fill not in JOINT_FILLS:
        return {name: filled(fill, x) for name, x in operands.items()}
    joint = {name: x.tensor.joint(fill) for name, x in operands.items() if x.tensor.joint}
    joint = joint or dict(zip(operands, JOINT_FILLS[fill](*list(operands.values())[:3]), strict=False))
    return {name: _finished(joint[name], x) if name in joint else filled("plain", x) for name, x in operands.items()}


def filled(fill: str, x: Operand) -> Array:
    tensor = x.tensor
    if x.size == 0:
        return np.zeros(tensor.shape, x.dtype)
    make = FILLS[fill] if suits(fill, x.dtype) and not tensor.tame else tame if fill.startswith("tame") else plain
    values = make(x)
    if x.row.is_complex and values.dtype.kind != "c":
        values = values.astype(complex)
        values.imag = make(x)
    values = held(values, x.dtype)
    if tensor.domain:
        inside = (dtypes.widen(values) >= tensor.domain[0]) & (dtypes.widen(values) <= tensor.domain[1])
        values = np.where(inside, values, rounded_plain(x))
    return _finished(values, x)


def _finished(values: Array, x: Operand) -> Array:
    values = (values if values.dtype == x.dtype else held(values, x.dtype)).reshape(x.tensor.shape)
    return held(x.tensor.finish(dtypes.widen(values)), x.dtype) if x.tensor.finish else values
