"""Arguments for the fused layers of language models. The tables of networks use the functions that take no `Draw`."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.random import Generator

from opconform import Array, Draw, Tensor

ALIGNMENT = 8  # elements in 16 bytes of a 16-bit dtype, which grouped kernels want of a row
_SHARES = (0.9, 0.5, 0.05, 1.0, 0.99, 1e-6)
_SCAN_TENSORS = {  # not every set of the optional ones, since each has the derivatives of all its tensors alone
    "plain": (),
    "gated": ("gate", "delta_bias"),
    "continued": ("d", "initial_state"),
    "all": ("d", "gate", "delta_bias", "initial_state"),
}


def grouped_matmul(draw: Draw) -> dict[str, Any]:
    count, rows = draw.size("groups", least=1, most=17), draw.size("rows")
    inner, columns = draw.size("inner", most=4127), draw.size("columns", most=259)
    if draw.variant("lengths", ("aligned", "any"), in_every_dtype=1) == "aligned":
        inner, columns = inner + -inner % ALIGNMENT, columns + -columns % ALIGNMENT
    count = min(count, 3) if inner * columns > 10_000 else count
    has_spare_rows = draw.variant("spare-rows", (False, True), in_every_dtype=1)  # which are left open
    kind = "spare-rows" if has_spare_rows else draw.pick("sizes", ("uneven", "ends-empty"))
    is_used = np.arange(count) % 2 == (kind == "ends-empty" and count > 1) if kind != "uneven" else np.ones(count, bool)
    sizes = draw.rng.multinomial(rows, is_used / is_used.sum())
    return grouped(draw.rng, sizes, inner, columns, spare=2 * (kind == "spare-rows" and rows > 0))


def grouped(_: Generator, sizes: Sequence[int] | Array, inner: int, columns: int, spare: int = 0) -> dict[str, Any]:
    offsets = np.cumsum(sizes, dtype=np.int32)
    return {
        "a": Tensor((int(offsets[-1]) + spare, inner)),
        "b": Tensor((len(sizes), inner, columns)),
        "offsets": offsets,
    }


def linear_cross_entropy(draw: Draw) -> dict[str, Any]:
    tokens, width = draw.size("tokens"), draw.size("width", least=1)
    classes = draw.size("classes", least=1, most=8209)
    ignore_index = draw.pick("ignored", (None, -100, 0) if classes > 1 else (None, -100))
    return head(draw.rng, tokens, width, classes, draw.flag("bias"), ignore_index)


def head(
    rng: Generator, tokens: int, width: int, classes: int, bias: bool = False, ignore_index: int | None = -100
) -> dict[str, Any]:
    """Ordinary weights give logits of a few units, whatever the width. Unless it is None, some labels are ignored."""
    target = rng.integers(0, classes, tokens)
    if ignore_index is not None:
        target[1::3] = ignore_index
    target[:1] = classes - 1
    return {
        "x": Tensor((tokens, width)),
        "weight": Tensor((classes, width), typical=(-2 / width**0.5, 2 / width**0.5)),
        "target": target,
        "bias": Tensor((classes,)) if bias else None,
        "ignore_index": -100 if ignore_index is None else ignore_index,
    }


def top_p_filter(draw: Draw) -> dict[str, Any]:
    rows, tokens = draw.size("rows"), draw.size("tokens", least=1, most=8209)
    return nucleus(draw.rng, rows, tokens, draw.pick("sharpness", (1, 4)))


def nucleus(rng: Generator, rows: int, tokens: int, sharpness: float = 4) -> dict[str, Any]:
    """In a sharp distribution a few tokens outweigh the error of a sum, however many others there are."""
    shares = np.resize([_SHARES[0], *rng.permutation(_SHARES[1:])], rows).astype(np.float32)
    return {"logits": Tensor((rows, tokens), finish=lambda logits: logits * sharpness), "p": shares}


def moe_routing(draw: Draw) -> dict[str, Any]:
    tokens, experts = draw.size("tokens"), draw.size("experts", least=1, most=512)
    return router(draw.rng, tokens, experts, min(draw.pick("k", (2, 1, 8)), experts), draw.flag("bias"))


def router(_: Generator, tokens: int, experts: int, k: int, bias: bool = False) -> dict[str, Any]:
    offsets = Tensor((experts,), "float32", typical=(-0.5, 0.5), tame=True) if bias else None
    return {"logits": Tensor((tokens, experts)), "k": k, "bias": offsets}


def causal_conv1d(draw: Draw) -> dict[str, Any]:
    batch, channels = draw.size("batch", most=17), draw.size("channels")
    length = draw.size("length", least=1, most=4127)
    batch = min(batch, 3) if channels * length > 1000 else batch
    taps = draw.pick("taps", (4, 2, 3))
    return convolved(draw.rng, (batch, channels, length), taps, draw.flag("bias"), draw.flag("state"))


def convolved(
    _: Generator, x: tuple[int, ...], taps: int = 4, bias: bool = True, state: bool = False
) -> dict[str, Any]:
    return {
        "x": Tensor(x),
        "weight": Tensor((x[1], taps)),
        "bias": Tensor(x[1:2]) if bias else None,
        "initial_state": Tensor((*x[:2], taps - 1)) if state else None,
    }


def selective_scan(draw: Draw) -> dict[str, Any]:
    batch, channels = draw.size("batch", most=3), draw.size("channels", least=1, most=33)
    length, states = draw.size("length", least=1, most=515), draw.pick("states", (3, 16))
    batch, groups = min(batch, 1) if channels * length > 500 else batch, draw.pick("groups", (1, 2))
    states = min(states, 4) if channels * length > 1000 else states
    if draw.variant("many-states", (False, True), in_every_dtype=1):  # more than a 16-bit sum can count
        return scanned(draw.rng, (1, 2, 3), 4127, given=_SCAN_TENSORS["continued"], delta_softplus=False, slow=True)
    optional = _SCAN_TENSORS[draw.pick("tensors", list(_SCAN_TENSORS))]
    shape = (batch, channels + -channels % groups, length)
    return scanned(draw.rng, shape, states, groups, optional, draw.flag("softplus"), draw.flag("slow"))


def scanned(
    _: Generator,
    x: tuple[int, ...],
    states: int,
    groups: int = 1,
    given: Sequence[str] = ("d", "gate", "delta_bias"),
    delta_softplus: bool = True,
    slow: bool = False,
) -> dict[str, Any]:
    """A `slow` state remembers a thousand positions, so that it shows what is carried from one chunk to the next."""
    batch, channels, length = x
    optional = {
        "d": Tensor((channels,), "float32"),
        "gate": Tensor(x),
        "delta_bias": Tensor((channels,), "float32", typical=(-2, 1) if delta_softplus else (0, 0.25), tame=True),
        "initial_state": Tensor((batch, channels, states), "float32"),
    }
    return {
        "x": Tensor(x),
        "delta": Tensor(x, typical=(-5, 2) if delta_softplus else (0.01, 1), tame=True, finish=_with_one_large),
        "a": Tensor((channels, states), "float32", typical=(-0.004, -0.0005) if slow else (-8, -0.25), tame=True),
        "b": Tensor((batch, groups, states, length)),
        "c": Tensor((batch, groups, states, length)),
        "delta_softplus": delta_softplus,
    } | {name: tensor if name in given else None for name, tensor in optional.items()}


def _with_one_large(delta: Array) -> Array:
    """The exponential inside a softplus overflows at the hundredth step."""
    delta.flat[99:100] = 100
    return delta
