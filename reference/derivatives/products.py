"""Sums of products."""

import math
import string
from dataclasses import replace
from functools import partial

import numpy as np

from opconform import Rounded

from ..products import NEXT, PREVIOUS, interleaved
from .parts import Gradients, numbered
from .reduction import vector_norm


def matmul(g: Rounded, a: Rounded, b: Rounded) -> Gradients:
    g = g[..., None] if b.ndim == 1 else g
    g = g[..., None, :] if a.ndim == 1 else g
    left, right = a[None] if a.ndim == 1 else a, b[:, None] if b.ndim == 1 else b
    by_right = left.mT @ g
    return g @ right.mT, by_right[..., 0] if b.ndim == 1 else by_right


def linear(g: Rounded, x: Rounded, weight: Rounded) -> Gradients:
    rows = math.prod(x.shape[:-1])
    flat = g.reshape(rows, g.shape[-1])
    return (flat @ weight).reshape(*x.shape), flat.mT @ x.reshape(rows, x.shape[-1]), g


def addmm(g: Rounded, a: Rounded, b: Rounded, beta: float, alpha: float) -> Gradients:
    return g * beta, (g * alpha) @ b.mT, a.mT @ (g * alpha)


def outer(g: Rounded, a: Rounded, b: Rounded) -> Gradients:
    """It may be a product of broadcasts, whose short sums are added up in the dtype."""
    return (g * b[None]).sum(1)[:, 0], (g * a[:, None]).sum(0)[0]


def kron(g: Rounded, a: Rounded, b: Rounded) -> Gradients:
    left, right = interleaved(a.shape, b.shape)
    pairs = g.reshape(*np.broadcast_shapes(left, right))
    by_a, by_b = (pairs * b.reshape(*right)).summed_to(left), (pairs * a.reshape(*left)).summed_to(right)
    return by_a.reshape(*a.shape), by_b.reshape(*b.shape)


def vecdot(g: Rounded, a: Rounded, b: Rounded, axis: int) -> Gradients:
    g = g.moved(partial(np.expand_dims, axis=axis))
    return (g * b).moved(np.conj), g * a.moved(np.conj)


def cross(g: Rounded, a: Rounded, b: Rounded, axis: int) -> Gradients:
    def crossed(x: Rounded, y: Rounded) -> Rounded:
        ahead, behind = (partial(np.take, indices=order, axis=axis) for order in (NEXT, PREVIOUS))
        return x.moved(ahead) * y.moved(behind) - x.moved(behind) * y.moved(ahead)

    return crossed(b, g), crossed(g, a)


def trace(g: Rounded, x: Rounded, offset: int) -> Rounded:
    return g[..., None, None].where(np.eye(x.shape[-2], x.shape[-1], offset, dtype=bool), 0)


def tensordot(g: Rounded, a: Rounded, b: Rounded, axes: int | tuple[tuple[int, ...], ...]) -> Gradients:
    ours, theirs = (range(-axes, 0), range(axes)) if isinstance(axes, int) else axes
    first, second = list(string.ascii_lowercase[: a.ndim]), list(string.ascii_uppercase[: b.ndim])
    for our_axis, their_axis in zip(ours, theirs, strict=True):
        second[their_axis] = first[our_axis]
    output = "".join(name for name in first + second if (first + second).count(name) == 1)
    return tuple(_contractions(g, output, ["".join(first), "".join(second)], [a, b]))


def einsum(g: Rounded, equation: str, operands: list[Rounded]) -> list[Rounded]:
    inputs, arrow, output = equation.replace(" ", "").partition("->")
    spare = "".join(name for name in string.ascii_letters if name not in equation)
    counts = [x.ndim - len(term.replace("...", "")) for term, x in zip(inputs.split(","), operands, strict=True)]
    batch = spare[: max(counts)]
    terms = [term.replace("...", batch[len(batch) - n :]) for term, n in zip(inputs.split(","), counts, strict=True)]
    if not arrow:
        output = "..." + "".join(sorted(name for name in inputs if name.isalpha() and inputs.count(name) == 1))
    return _contractions(g, output.replace("...", batch), terms, operands)


def _contractions(g: Rounded, output: str, terms: list[str], operands: list[Rounded]) -> list[Rounded]:
    """For each operand, the cotangent contracted with the others, one after another."""
    gradients = []
    for index, (own, x) in enumerate(zip(terms, operands, strict=True)):
        product, names = g, output
        others = [(terms[at], operands[at]) for at in range(len(terms)) if at != index]
        for done, (term, operand) in enumerate(others, 1):
            needed = own + "".join(later for later, _ in others[done:])
            kept = "".join(name for name in dict.fromkeys(names + term) if name in needed)
            lengths = dict(zip(term + names, operand.shape + product.shape, strict=True))
            count = math.prod(length for name, length in lengths.items() if name not in kept)
            contract = partial(np.einsum, f"{names},{term}->{kept}", optimize=True)
            product, names = product.contracted(contract, operand, count), kept
        axes = "".join(dict.fromkeys(own))
        ordered = product.moved(partial(np.einsum, f"{names}->{''.join(name for name in axes if name in names)}"))
        spread = ordered[tuple(slice(None) if name in names else None for name in axes)]
        gradients.append(spread.scattered(np.einsum(f"{own}->{axes}", numbered(x.shape)), x.shape))
    return gradients


def cdist(g: Rounded, a: Rounded, b: Rounded, p: float, may_expand: bool) -> Gradients:
    rows, others = a[..., :, None, :], b[..., None, :, :]
    gaps = rows - others
    if p == 2 and may_expand:  # the squares of the points cancel, and so do the points in the gradient
        reach = rows.size + others.size
        cancelled = (reach**2).sum(-1, keepdims=True) / (gaps.value**2).sum(-1, keepdims=True)
        slopes = vector_norm(g, replace(gaps, error=2 * g.row.eps * reach), -1, p).widened(2 * cancelled)
    else:
        slopes = vector_norm(g, gaps, -1, p)
    # Where two points coincide, any slope of a magnitude up to 1 is right.
    anything = replace(g * 0, doubt=np.abs(g.value))[..., None]
    slopes = slopes.where(np.asarray(gaps.value.any(-1, keepdims=True)), anything)
    return slopes.sum(-2)[..., 0, :], -slopes.sum(-3)[..., 0, :, :]


def pdist(g: Rounded, x: Rounded, p: float) -> Rounded:
    first, second = np.triu_indices(x.shape[0], 1)
    slopes, _ = cdist(g[:, None, None], x[first, None], x[second, None], p, False)
    assert slopes
    places = numbered(x.shape)[:, None]
    both = slopes.moved(lambda each: np.concatenate([each, each])).scaled(np.repeat([1, -1], len(first))[:, None, None])
    return both.scattered(places[np.concatenate([first, second])], x.shape)
