"""Arguments for quantized ops. The tables of networks use the functions that take no `Draw`."""

from functools import partial
from typing import Any

import numpy as np
from numpy.random import Generator

from opconform import Array, Draw, Tensor
from opconform.dtypes import DType, finfo

from ..quantized import BIAS, BLOCK, NAN_SCALE

Lengths = tuple[int, int, int]  # rows, the inner length, and columns
_LEVELS = {"int8": (-128, 127), "uint8": (0, 255), "symmetric": (-127, 127), "int4": (-8, 7)}


def int8_matmul(draw: Draw) -> dict[str, Any]:
    lengths = draw.size("rows"), draw.size("inner", most=32_771), draw.size("columns")
    return integers(draw.rng, lengths, draw.flag("large"))


def integers(_: Generator, lengths: Lengths, large: bool = False) -> dict[str, Any]:
    """Two `large` products overflow 16 bits, and a thousand have a sum that float32 does not hold."""
    rows, inner, columns = lengths
    return {
        "a": Tensor((rows, inner), typical=(120, 255) if large else None),
        "b": Tensor((inner, columns), "int8", typical=(-128, -120) if large else None),
    }


def scaled_matmul(draw: Draw) -> dict[str, Any]:
    lengths = draw.size("rows"), draw.size("inner", most=4127), draw.size("columns")
    dtype = draw.pick("dtype", ("bfloat16", "float32", "float16"))
    bias = dtype != "float32" and draw.flag("bias")
    return scaled(draw.rng, lengths, draw.flag("per-row"), draw.flag("powers-of-two"), bias, dtype)


def scaled(
    _: Generator,
    lengths: Lengths,
    per_row: bool = False,
    powers: bool = True,
    bias: bool = False,
    dtype: str = "bfloat16",
) -> dict[str, Any]:
    """With scales that are `powers` of two, small integers have an exact answer."""
    rows, inner, columns = lengths
    finish = (lambda scales: np.exp2(np.rint(np.log2(scales)))) if powers else None
    scales = partial(Tensor, dtype="float32", typical=(0.01, 2), tame=True, finish=finish)
    return {
        "a": Tensor((rows, inner)),
        "b": Tensor((inner, columns), "float8_e4m3fn"),
        "scale_a": scales((rows, 1) if per_row else ()),
        "scale_b": scales((1, columns) if per_row else ()),
        "bias": Tensor((columns,), dtype) if bias else None,
        "dtype": DType(dtype),
    }


def int4_weight_matmul(draw: Draw) -> dict[str, Any]:
    rows, groups, columns = (
        draw.size("rows", most=259),
        draw.size("groups", least=1, most=33),
        draw.size("columns", least=1, most=259),
    )
    if draw.variant("widths", ("aligned", "any"), in_every_dtype=1) == "aligned":
        columns += -columns % 16
    size = draw.pick("group-size", (32, 128, 64))
    return weighted(draw.rng, (rows, groups * size, columns), size, draw.flag("zero-points"))


def weighted(rng: Generator, lengths: Lengths, group_size: int, zero_points: bool = False) -> dict[str, Any]:
    rows, inner, columns = lengths
    groups = (columns, inner // group_size)
    return {
        "x": Tensor((rows, inner)),
        "weight": rng.integers(0, 256, (columns, inner // 2), np.uint8),
        "scales": Tensor(groups, typical=(0.002, 0.25)),
        "zero_points": rng.integers(0, 16, groups, np.uint8) if zero_points else None,
    }


def quantize_mx(draw: Draw) -> dict[str, Any]:
    finish = partial(_beside_ties, eps=finfo(draw.dtype).eps) if draw.flag("beside-ties") else None
    return {"x": Tensor(_in_blocks(draw), finish=finish)}


def _beside_ties(x: Array, eps: float) -> Array:
    """With five significant bits, many are ties or powers of two. Two in three are then moved by about an ulp."""
    fraction, exponent = np.frexp(x)
    nudges = np.resize([0, eps / 2, -eps / 2], x.shape) * (x != 0)
    return np.asarray(np.ldexp(np.rint(fraction * 32) / 32 + nudges, exponent))


def dequantize_mx(draw: Draw) -> dict[str, Any]:
    *outer, length = shape = _in_blocks(draw)
    return {"x": Tensor(shape), "scales": Tensor((*outer, length // BLOCK), "uint8", typical=(BIAS - 20, BIAS + 20))}


def _in_blocks(draw: Draw) -> tuple[int, ...]:
    batch = (2,) * (draw.variant("rank", ("matrix", "batch")) == "batch")
    rows, blocks = draw.size("rows"), draw.size("blocks", most=129)
    return (*batch, rows, BLOCK * (min(blocks, 9) if rows > 64 else blocks))


def mx_matmul(draw: Draw) -> dict[str, Any]:
    rows, blocks, columns = (
        draw.size("rows", most=259),
        draw.size("blocks", least=1, most=33),
        draw.size("columns", most=259),
    )
    scales = draw.variant("scales", ("near-one", "far-apart", "one-nan"), in_every_dtype=2)
    return microscaled(draw.rng, (rows, BLOCK * blocks, columns), scales)


def microscaled(rng: Generator, lengths: Lengths, scales: str = "near-one") -> dict[str, Any]:
    """The scales of a row differ so little that sums of small integers stay exact."""
    rows, inner, columns = lengths
    shift = 100 * (scales == "far-apart")
    scale_a, scale_b = (
        rng.integers(middle - 2, middle + 2, (count, inner // BLOCK), np.uint8)
        for count, middle in ((rows, BIAS + shift), (columns, BIAS - shift))
    )
    if scales == "one-nan":
        scale_a[-1:, -1] = NAN_SCALE
    return {"a": Tensor((rows, inner)), "b": Tensor((columns, inner)), "scale_a": scale_a, "scale_b": scale_b}


def fake_quantize(draw: Draw) -> dict[str, Any]:
    shape = draw.shape((0, 4))
    axis = draw.axis("axis", len(shape)) if shape and draw.flag("per-axis") else None
    each = () if axis is None else (shape[axis],)
    low, high = _LEVELS[draw.pick("levels", list(_LEVELS))]
    # Over a scale of 2, every odd number is a tie.
    scales = (2, 2) if draw.pick("scale", ("small", "two")) == "two" else (0.005, 0.1)
    return {
        "x": Tensor(shape),
        "scale": Tensor(each, "float32", typical=scales, tame=True),
        "zero_point": Tensor(each, "int32", typical=(low, high), tame=True),
        "axis": axis,
        "low": low,
        "high": high,
    }
