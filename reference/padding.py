"""Padding."""

import numpy as np

from opconform import Array, Unspecified, require, require_buildable

from .checks import open_if


def pad(x: Array, pads: tuple[tuple[int, int], ...], mode: str, value: complex) -> Array:
    open_if(len(pads) < x.ndim, "some frameworks then pad the last axes")
    require(len(pads) == x.ndim, "there must be one pair of pads for each axis")
    if any(min(pair) < 0 for pair in pads):
        raise Unspecified("a negative pad")
    shape = [length + sum(pair) for length, pair in zip(x.shape, pads, strict=True)]
    require_buildable(shape)
    if mode == "constant":
        out = np.full(shape, value, x.dtype)
        out[tuple(slice(before, before + length) for length, (before, _) in zip(x.shape, pads, strict=True))] = x
        return out
    for axis, (before, after) in enumerate(pads):
        if before or after:
            x = np.take(x, _sources(x.shape[axis], before, after, mode), axis)
    return x


def _sources(length: int, before: int, after: int, mode: str) -> Array:
    """For each position of a padded axis, the position in x that it copies."""
    require(length > 0, "an empty axis has no elements to pad with")
    at = np.arange(-before, length + after)
    if mode == "edge":
        return np.clip(at, 0, length - 1)
    if max(before, after) > length - (mode == "reflect"):
        raise Unspecified("a pad that reaches past the other end of its axis")
    return at % length if mode == "wrap" else reflected(at, length)


def reflected(at: Array, length: int) -> Array:
    """Positions past either end of an axis, mirrored once in the element at that end."""
    return np.asarray(length - 1 - np.abs(length - 1 - np.abs(at)))


def zeropad2d(x: Array, padding: tuple[int, int, int, int]) -> Array:
    require(isinstance(padding, tuple), "the padding must be a sequence")
    require(len(padding) % 2 == 0 or len(padding) == 1, "the padding must come in pairs")
    open_if(len(padding) != 4, "some frameworks pad as many axes as there are pairs")
    if x.ndim != 4 and (x.size or x.ndim < 2):
        raise Unspecified("a tensor that is not NCHW")
    left, right, top, bottom = padding
    return pad(x, (*[(0, 0)] * (x.ndim - 2), (top, bottom), (left, right)), "constant", 0)


def tt_pad(x: Array, scale: int) -> tuple[Array, Array]:
    require(x.ndim == 2, "x must be a matrix")
    require(scale > 0, "the scale must be positive")
    rows = len(x)
    return pad(x, ((0, -rows % scale), (0, 0)), "constant", 0), np.array([rows])
