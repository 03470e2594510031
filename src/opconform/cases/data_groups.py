"""Which kinds of data a shape gets, by what the op does with its elements."""

from typing import Literal

from opconform.cases.data import JOINT_FILLS, PAIRS, PLACES, suits
from opconform.dtypes import COMPLEX, HALF, is_inexact
from opconform.spec.catalog import Spec

DataGroup = Literal[
    "one", "few", "all", "long", "longest", "lanes", "equal", "dense", "edges", "gradients", "extremes",
    "backward-sums", "tuned", "tuned-once", "tuned-backward",
]  # fmt: skip
"""A name for the kinds of data that a shape gets, from `one` to `all`. The tables below list them."""

_EXACT_ANSWERS = ("small-integers", "odd-integers-first", "odd-integers-last", "cancelling", "ones")
_NAN_OR_SPIKE = tuple(f"{what}-at-{place}" for what in ("nan", "spike") for place in PLACES)
_LONE = (*_NAN_OR_SPIKE, *(f"{what}-at-{place}" for what in ("dip", "zero", "nonzero") for place in PLACES))
_UNIFORM = ("all-lowest", "all-highest", "all-zero")
_SCALES = ("vast", "faint", "minute", "all-lowest", "all-zero")
_EXTREME_ELEMENTS = ("extreme", "extreme-alike", "near-edges", "far-apart")
_EXTREME_TENSORS = ("tiny", "huge", "far-apart")
EXTREMES = {*_EXTREME_ELEMENTS, *_EXTREME_TENSORS}  # at which derivatives are taken
IN_TURN = ("nan-in-turn", "vast-in-turn")
_ATTENTIONS = ("attention.scaled_dot_product_attention", "ragged.variable_length_attention", "ragged.paged_attention")
_COPIED = {
    "few": ("plain", "special"),
    "all": ("plain", "special", "wide", "vast", "nan-in-turn"),
    "long": ("special", "wide"),
}
_ELEMENTWISE = {
    "few": ("plain", "special"),
    "all": ("plain", "special", "wide", "ties", "spread", "whole", "near-edges", "close"),
    "long": ("plain", "special", "wide", "ties", "spread", "whole", "near-edges", "close"),
    "dense": ("wide", "spread"),
    "edges": ("plain", "special", "wide", "whole"),
}
_MIXED = ("plain", "special", "few-special", "wide", "ties", "spread", "masked", "nan-at-middle", "far-below")
_MIXING = {
    "few": ("plain", "few-special", "ties", "nan-at-tail", "spike-at-tail"),
    "all": (*_MIXED, "close", *_UNIFORM, "nan-in-turn", *PAIRS),
    "long": ("plain", "special", "wide", "ties", "masked", "inf-at-tail", *_LONE, "far-below", "close", "rising"),
    "longest": ("plain", "ties", "nan-at-middle", "spike-at-tail"),
}
_ACCUMULATED = {
    "few": ("plain", "few-special", "small-integers", "odd-integers-first", "spike-at-tail"),
    "all": (
        *_MIXED, *_EXACT_ANSWERS, "offset", "positive", "limits", *_SCALES, *IN_TURN, "one-wide", "inf-at-head", *PAIRS
    ),
    "long": (
        "plain", "wide", "positive", "offset", "masked", "inf-at-tail", *_NAN_OR_SPIKE, *_EXACT_ANSWERS, "far-below"
    ),
    "edges": ("special", "nan-at-tail"),
    "longest": ("small-integers", "odd-integers-first", "nan-at-middle", "spike-at-tail"),
    "equal": ("ones", "opposed", "alternating"),
}  # fmt: skip


def fills_for(spec: Spec, dtype: str, data_group: DataGroup) -> list[str]:
    model = spec.model
    if data_group == "lanes":
        return [*fills_for(spec, dtype, "few"), *(fill for fill in PAIRS if suits(fill, dtype))]
    if data_group == "gradients":
        return _for_gradients(spec, dtype)
    if data_group.startswith("tuned"):
        return _for_fast_paths(spec, dtype, data_group)
    if data_group == "extremes":
        return [*(_EXTREME_ELEMENTS if model.elementwise else _EXTREME_TENSORS)]
    if data_group == "backward-sums":
        return ["tame", "ones", "small-integers"]
    if data_group == "longest" and model.elementwise and "bool" in model.result:
        return ["plain", "special"]  # ordinary values may all get one answer
    if model.accuracy.kind == "copied":
        table = _COPIED
    elif model.elementwise:
        table = _ELEMENTWISE
    else:
        table = _ACCUMULATED if model.accuracy.kind == "accumulated" else _MIXING
    fills = [fill for fill in table.get(data_group, ("plain",)) if suits(fill, dtype)]
    if table is _ACCUMULATED and data_group == "few" and dtype in HALF:
        fills.append("ones")  # a 16-bit accumulator stops counting after a few hundred
    if table is _ACCUMULATED and data_group == "longest" and dtype in HALF:
        fills.append("cancelling")  # only this many terms are split among threads, whose sums may pass through 16 bits
    if table is _ACCUMULATED and data_group == "long" and dtype in HALF:
        fills += ["opposed", "alternating"]
    if table is _ELEMENTWISE and data_group in ("long", "edges") and suits("bit-width", dtype):
        fills.append("bit-width")
    has_two_operands = sum(kind.kind == "tensor" for kind in model.args.values()) > 1
    return [fill for fill in fills if has_two_operands or fill not in ("opposed", "bit-width")]


def _for_fast_paths(spec: Spec, dtype: str, data_group: DataGroup) -> list[str]:
    """Few kinds, since the tensors are large. The first has an exact answer, where the op can have one."""
    model, is_product = spec.model, spec.family in ("linalg", "convolution") or spec.op.endswith("_matmul")
    if data_group == "tuned-backward":
        return ["tame", "small-integers"] if is_product else ["tame"]
    if model.reference in _ATTENTIONS:
        fills = [*JOINT_FILLS, "plain"]
    elif model.accuracy.kind == "copied":
        fills = ["plain"]
    elif model.elementwise:
        fills = ["plain", "special"]
    elif model.accuracy.kind != "accumulated":
        fills = ["plain", "ties", "spike-at-tail", "nan-at-middle"]
    elif is_product and not is_inexact(dtype):
        fills = ["wide", "plain"]
    elif is_product:
        fills = ["small-integers", "plain", "cancelling" if dtype in HALF else "odd-integers-first"]
        fills += ["odd-integers-last"] * (spec.op == "addmm")  # whose first tensor is no factor
    else:
        fills = ["small-integers", "plain", "peaks", *["ones"] * (dtype in HALF)]
    return [fill for fill in fills[: 1 if data_group == "tuned-once" else None] if suits(fill, dtype)]


def _for_gradients(spec: Spec, dtype: str) -> list[str]:
    if spec.model.accuracy.kind == "copied":
        return ["tame-with-zeros"]
    is_far = spec.model.elementwise and dtype not in COMPLEX
    return ["tame", "tame-with-zeros", "ties", *["tame-far"] * is_far, *["small-integers"] * (dtype in HALF)]
