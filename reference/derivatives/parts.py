"""What several formulas share."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from opconform import Array, Rounded
from opconform.dtypes import Axes, Shape
from opconform.rounded import Operand

Function = Callable[..., Any]
Gradients = tuple[Rounded | None, ...]
"""In the order of the spec's `gradient`; None for a tensor that was not given."""


def numbered(shape: Shape) -> Array:
    """The place of each element."""
    return np.arange(math.prod(shape)).reshape(shape)


def gathered(x: Rounded, places: Array) -> Rounded:
    """The elements at these places, counted in row-major order. Place -1 gives 0."""
    return x.moved(lambda x: np.append(x, 0)[places])


def joined(parts: Sequence[Rounded], axis: int) -> Rounded:
    """Concatenated."""
    value, size, error, doubt = (
        np.concatenate([np.broadcast_to(getattr(part, field), part.shape) for part in parts], axis)
        for field in ("value", "size", "error", "doubt")
    )
    return Rounded(value, parts[0].row, size, error, doubt)


def affine(x: Rounded, weight: Rounded, bias: Rounded | None) -> Rounded:
    """The forward pass of a linear layer."""
    return x @ weight.mT if bias is None else x @ weight.mT + bias


def channel_sums(terms: Rounded) -> Rounded:
    """The gradient of a parameter that has an element for each channel."""
    return terms.sum((0, *range(2, terms.ndim))).reshape(terms.shape[1])


def between(x: Rounded, low: Operand, high: Operand) -> Rounded:
    return (x - low).step() * (high - x).step()


def direction(x: Rounded) -> Rounded:
    """The slope of |x|. At 0, any of a magnitude up to 1 is right."""
    slope = Rounded.exact(np.conj(np.sign(x.value)), x.row)
    is_kink = np.abs(x.value) <= x.error
    # The slope that a kernel picks there is a term like any other, and the sums that it enters are rounded.
    slope = replace(slope, size=np.maximum(slope.size, is_kink), doubt=is_kink * (1 + slope.size))
    return slope.widened(3) if np.iscomplexobj(x.value) else slope


def magnitude(x: Rounded) -> Rounded:
    size = replace(x, value=np.abs(x.value))
    return size.widened(2) if np.iscomplexobj(x.value) else size


def share_of_extreme(x: Rounded, is_extreme: Array, ties: Array) -> Rounded:
    """Elements that tie may divide the gradient in any way."""
    doubt = is_extreme * (ties > 1) / 2
    return replace(Rounded.exact(is_extreme - doubt, x.row), doubt=doubt)


def unreduced(g: Rounded, x: Rounded, axis: Axes) -> Rounded:
    """With the axes of a reduction put back, with a length of 1."""
    return g.reshape(*np.sum(np.broadcast_to(False, x.shape), axis, keepdims=True).shape)


def root_mean_square(x: Rounded, axis: Axes, eps: float = 0.0) -> Rounded:
    """A kernel squares in its accumulator, so a square cannot leave a short dtype's range."""
    unit = np.maximum(np.abs(x.value).max(axis, keepdims=True, initial=0), math.sqrt(max(eps, 0)))
    unit = np.where(unit > 0, unit, 1)
    scaled = magnitude(x).scaled(1 / unit)
    return ((scaled * scaled).mean(axis) + eps / unit / unit).map(np.sqrt).scaled(unit).widened(1)


def softmax_of(x: Rounded, axis: int) -> Rounded:
    powers = shifted(x, axis).map(np.exp)
    return powers / powers.sum(axis)


def log_softmax_of(x: Rounded, axis: int) -> Rounded:
    below = shifted(x, axis)
    return below - below.map(np.exp).sum(axis).map(np.log)


def shifted(x: Rounded, axis: Axes) -> Rounded:
    return x - Rounded.exact(x.value.max(axis, keepdims=True, initial=-np.inf), x.row)


def _with_rule(attribute: str, reference: Function) -> Callable[[Function], Function]:
    def attach(formula: Function) -> Function:
        departure = partial(reference)
        vars(departure).update(vars(reference), **{attribute: formula})  # it may have the other rule already
        return departure

    return attach


def backward_of(reference: Function) -> Callable[[Function], Function]:
    """Turns a formula into the reference that has it as its backward pass, for a known entry's `computes`."""
    return _with_rule("derivative", reference)


def tangent_of(reference: Function) -> Callable[[Function], Function]:
    """Likewise, with the formula as its forward rule."""
    return _with_rule("tangent", reference)
