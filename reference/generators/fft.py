"""Arguments for Fourier transforms."""

from typing import Any

import numpy as np

from opconform import Array, Draw, Tensor

from ..fft import mirrored, real_terms

_OPTIONS = {
    "defaults": (None, "backward"),
    "longer": (3, "backward"),
    "shorter-ortho": (-1, "ortho"),
    "shorter": (-2, "backward"),
    "much-longer-forward": (12, "forward"),
    "forward": (None, "forward"),
    "ortho": (None, "ortho"),
}


def transform(draw: Draw) -> dict[str, Any]:
    """The options are variants, so that a framework which lacks them still meets every length."""
    shape = draw.shape((1, 5))
    axis = draw.axis("axis", len(shape))
    change, norm = _OPTIONS[draw.variant("options", list(_OPTIONS), in_every_dtype=2)]
    return {"x": Tensor(shape), "n": change and max(shape[axis] + change, 1), "axis": axis, "norm": norm}


def spectrum(draw: Draw) -> dict[str, Any]:
    """What rfft could have returned."""
    args = transform(draw)
    shape, axis = args["x"].shape, args["axis"]
    is_real = real_terms(shape, args["n"] or 2 * (shape[axis] - 1), axis)

    def of_a_real_signal(x: Array) -> Array:
        return np.where(is_real, x.real, x)

    return args | {"x": Tensor(shape, finish=of_a_real_signal)}


def transform_n(draw: Draw) -> dict[str, Any]:
    """The long axis is always among those of the transform. Where it grows, the others shrink, and the reverse."""
    shape = draw.shape((1, 5))
    rank, axis = len(shape), draw.axis("axis", len(shape))
    others = [other for other in range(rank) if other != axis % rank]
    choices = {
        "last-of-two": (*others[-1:], axis),
        "first-of-two": (axis, *others[:1]),
        "all": None,
        "all-backwards": (axis, *others[::-1]),
        "one": (axis,),
    }
    axes = choices[draw.pick("axes", list(choices))]
    options = draw.variant("options", [*_OPTIONS, "first-kept"], in_every_dtype=2)
    change, norm = _OPTIONS.get(options, _OPTIONS["longer"])
    if not change:
        return {"x": Tensor(shape), "s": None, "axes": axes, "norm": norm}
    axes = axes or (*others, axis)
    s = tuple(max(shape[each] + (change if each == axis else -1 if change > 0 else 1), 1) for each in axes)
    return {"x": Tensor(shape), "s": (-1, *s[1:]) if options == "first-kept" else s, "axes": axes, "norm": norm}


def spectrum_n(draw: Draw) -> dict[str, Any]:
    """What rfftn could have returned. A term whose opposite lies in the padding is 0, as that is."""
    args = transform_n(draw)
    shape = args["x"].shape
    *others, last = args["axes"] or range(len(shape))
    *given, n = args["s"] or (*[-1] * len(others), 2 * (shape[last] - 1))
    lengths = tuple(shape[axis] if length == -1 else length for length, axis in zip(given, others, strict=True))

    def of_a_real_signal(x: Array) -> Array:
        own = np.arange(1, x.size + 1).reshape(shape)
        theirs, opposite = (mirrored(each, lengths, tuple(others)) for each in (own, x))
        hermitian = np.where(own < theirs, x, np.where(own == theirs, x.real, opposite.conj()))
        return np.where(real_terms(shape, n, last), hermitian, x)

    return args | {"x": Tensor(shape, finish=of_a_real_signal)}


def frequencies(draw: Draw) -> dict[str, Any]:
    return {"n": draw.size("n", least=1, most=100_003)}


def stft(draw: Draw) -> dict[str, Any]:
    """A frame always fits, and a long signal is not cut into many more samples than it has."""
    *batch, length = draw.shape((1, 2))
    n_fft = draw.size("n_fft", least=1)
    if n_fft > 5 and 0 < length <= n_fft:
        length = 3 * n_fft + 1
    n_fft = 1 if draw.variant("frames", ("usual", "one-sample")) == "one-sample" else min(n_fft, max(length, 1))
    hops = {"half": n_fft // 2, "one": 1, "whole": n_fft, "with-gaps": n_fft + 2, "default": n_fft // 4}
    hop = draw.pick("hop_length", list(hops))
    step = max(hops[hop], 1, n_fft // 2 if length * n_fft > 20_000 else 1)
    win_length = max(n_fft - draw.pick("win_length", (0, 1, 2)), 1)
    return {
        "x": Tensor((*batch, length)),
        "n_fft": n_fft,
        "hop_length": None if hop == "default" and step == n_fft // 4 else step,
        "win_length": None if win_length == n_fft else win_length,
        "window": Tensor((win_length,)) if draw.pick("window", (True, False)) else None,
    }
