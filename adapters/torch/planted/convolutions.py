"""Right convolutions by other algorithms. They compute in the accumulator's type, and round once at the end."""

import math
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F

from opconform.adapter import Unsupported

from .accelerators import truncating_product
from .call import Call, Outputs

Sizes = tuple[int, ...]
Correlate = Callable[[Any, Any, Sizes], Any]
"""From x (batch, groups, depth, ...), weight (groups, filters, depth, ...) and the stride, with no padding."""
POINTS = (0, 1, -1, 2, -2)  # with infinity, those of F(4, 3) and F(2, 5)
_PER_TILE = "bgc...,gfc...->bgf..."


def winograd(call: Call) -> Outputs:
    return _convolved(call, _by_tiles)


def fft(call: Call) -> Outputs:
    return _convolved(call, _by_spectra)


def on_tensor_cores(call: Call) -> Outputs:
    return _convolved(call, _by_one_product)


def _by_tiles(x: Any, weight: Any, stride: Sizes) -> Any:
    kernel, rank = weight.shape[3:], len(stride)
    tile = 4 if rank == 3 else 6
    if not 1 < max(kernel) < tile:
        raise Unsupported("Winograd's algorithm is for short kernels")
    lengths = [n - k + 1 for n, k in zip(x.shape[3:], kernel, strict=True)]
    steps = [tile - k + 1 if k > 1 else 1 for k in kernel]
    x = F.pad(x, [side for n, step in zip(lengths[::-1], steps[::-1], strict=True) for side in (0, -n % step)])
    backs = []
    for axis, (taps, step) in enumerate(zip(kernel, steps, strict=True), 3):
        of_x, of_weight, back = (torch.tensor(matrix, dtype=x.dtype) for matrix in _transforms(step, taps))
        x = x.unfold(axis, taps + step - 1, step) @ of_x
        weight = (weight.movedim(axis, -1) @ of_weight).unsqueeze(axis)
        backs.append(back)
    y = torch.einsum(_PER_TILE, x, weight)
    for axis in reversed(range(3, 3 + rank)):
        y = (y @ backs.pop()).movedim(-1, axis + 1).flatten(axis, axis + 1)
    return _strided(y, lengths, stride)


@cache
def _transforms(outputs: int, taps: int) -> tuple[Any, Any, Any]:
    """Toom and Cook's: of a tile of x, of the kernel, and back. Each multiplies from the right."""
    points = np.array(POINTS[: outputs + taps - 2], float)

    def powers(count: int) -> Any:
        return np.vstack([np.vander(points, count, increasing=True), np.eye(count)[-1:]])

    # The fractions go to the kernel's side, and leave whole numbers on that of x.
    scales = np.array([*(np.prod((point - points)[points != point]) for point in points), 1])
    of_x = np.rint(np.linalg.inv(powers(outputs + taps - 1)) * scales)
    return of_x, powers(taps).T / scales, powers(outputs)


def _by_spectra(x: Any, weight: Any, stride: Sizes) -> Any:
    axes, sizes = tuple(range(3, x.ndim)), [2 ** math.ceil(math.log2(n)) for n in x.shape[3:]]
    of_x, of_weight = (torch.fft.rfftn(each, sizes, axes) for each in (x, weight))
    y = torch.fft.irfftn(torch.einsum(_PER_TILE, of_x, of_weight.conj()), sizes, axes)
    return _strided(y, [n - k + 1 for n, k in zip(x.shape[3:], weight.shape[3:], strict=True)], stride)


def _by_one_product(x: Any, weight: Any, stride: Sizes) -> Any:
    for axis, (taps, step) in enumerate(zip(weight.shape[3:], stride, strict=True), 3):
        x = x.unfold(axis, taps, step)
    last = 2 + len(stride)
    patches = x.movedim(2, last).flatten(last).flatten(2, -2)
    return truncating_product(patches, weight.flatten(2).mT[None]).mT.unflatten(-1, x.shape[3 : last + 1])


def _strided(y: Any, lengths: list[int], stride: Sizes) -> Any:
    return y[..., *(slice(0, n, step) for n, step in zip(lengths, stride, strict=True))]


def _convolved(call: Call, correlate: Correlate) -> Outputs:
    (real,) = call.run()
    args, working = call.args, torch.promote_types(real.dtype, torch.float32)
    stride, groups = tuple(args["stride"]), args["groups"]
    extent = [(taps - 1) * step + 1 for taps, step in zip(args["weight"].shape[2:], args["dilation"], strict=True)]
    is_same = args["padding"] == "same"  # which torch has only without a stride
    pads = [((e - 1) // 2, e // 2) for e in extent] if is_same else [(side, side) for side in args["padding"]]
    if not (real.numel() and args["x"].numel()) or max(*stride, *args["dilation"], *map(max, pads)) > 64:
        raise Unsupported("a library would take the direct algorithm")
    x, weight = args["x"].to(working), _spread(args["weight"].to(working), args["dilation"]).unflatten(0, (groups, -1))
    if "output_padding" in args:  # transposed: the mirrored kernel, over x with zeros between its elements
        ends = zip(extent, pads, args["output_padding"], strict=True)
        pads = [(e - 1 - before, e - 1 - after + more) for e, (before, after), more in ends]
        x, weight = _spread(x, stride), weight.transpose(1, 2).flip(tuple(range(3, weight.ndim)))
        stride = (1,) * len(stride)
    x = F.pad(x, [side for pair in reversed(pads) for side in pair])
    y = correlate(x.unflatten(1, (groups, -1)), weight, stride).flatten(1, 2)
    return [(y if args["bias"] is None else y + args["bias"].reshape(-1, *[1] * len(stride))).to(real.dtype)]


def _spread(x: Any, steps: Sizes) -> Any:
    spread = x.new_zeros(*x.shape[:2], *((n - 1) * step + 1 for n, step in zip(x.shape[2:], steps, strict=True)))
    spread[..., *(slice(None, None, step) for step in steps)] = x
    return spread
