from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import native

from ..vocabulary import given


def repeat(x: Any, repeats: Any, axis: int | None, output_size: int | None = None) -> Any:
    counts = repeats if isinstance(repeats, int) else paddle.to_tensor(repeats)
    return paddle.repeat_interleave(x, counts, axis, **given(output_size=output_size))


def pixel_shuffle_channels_last(x: Any, factor: int) -> Any:
    return F.pixel_shuffle(x.transpose([0, 2, 3, 1]), factor, "NHWC").transpose([0, 3, 1, 2])


OPS = {
    "reshape": native("paddle.reshape", method=".reshape"),
    "unflatten": native(
        "paddle.unflatten",
        method=".unflatten",
        layer=lambda x, axis, sizes: paddle.nn.Unflatten(axis, sizes)(x),
        keywords=lambda x, axis, sizes: paddle.unflatten(x=x, axis=axis, shape=sizes),
        aliases=lambda x, axis, sizes: paddle.unflatten(input=x, dim=axis, sizes=sizes),
    ),
    "roll": native("paddle.roll", method=".roll"),
    "concat": native("paddle.concat"),
    "permute_dims": native("paddle.transpose", method=".transpose"),
    "matrix_transpose": native("paddle.matrix_transpose"),
    "slice": native(lambda x, slices: x[tuple(slice(*bounds) for bounds in slices)]),
    "flatten": native(
        "paddle.flatten", method=".flatten", layer=lambda x, first, last: paddle.nn.Flatten(first, last)(x)
    ),
    "squeeze": native("paddle.squeeze", method=".squeeze"),
    "expand_dims": native("paddle.unsqueeze", method=".unsqueeze"),
    "moveaxis": native("paddle.moveaxis", method=".moveaxis"),
    "broadcast_to": native("paddle.broadcast_to", method=".expand"),
    "broadcast_arrays": native("paddle.broadcast_tensors"),
    "meshgrid": native(lambda xs, indexing: paddle.meshgrid(*xs, indexing=indexing)),
    "stack": native("paddle.stack"),
    "unstack": native("paddle.unstack", unbind="paddle.unbind"),
    "split": native("paddle.split", method=".split"),
    "tile": native("paddle.tile", method=".tile"),
    "repeat": native(repeat),
    "flip": native(lambda x, axis: paddle.flip(x, tuple(range(x.ndim)) if axis is None else axis)),
    "tril": native("paddle.tril", method=".tril", inplace=".tril_"),
    "triu": native("paddle.triu", method=".triu", inplace=".triu_"),
    "diagonal": native("paddle.diagonal", method=".diagonal"),
    "pixel_unshuffle": native(
        "paddle.nn.functional.pixel_unshuffle",
        layer=lambda x, factor: paddle.nn.PixelUnshuffle(factor)(x),
        channels_last=lambda x, factor: F.pixel_unshuffle(x.transpose([0, 2, 3, 1]), factor, "NHWC").transpose(
            [0, 3, 1, 2]
        ),
    ),
    "pixel_shuffle": native(
        "paddle.nn.functional.pixel_shuffle",
        layer=lambda x, factor: paddle.nn.PixelShuffle(factor)(x),
        channels_last=pixel_shuffle_channels_last,
    ),
    "unfold": native(lambda x, kernel, dilation, padding, stride: F.unfold(x, kernel, stride, padding, dilation)),
    "fold": native(
        lambda x, size, kernel, dilation, padding, stride: F.fold(x, size, kernel, stride, padding, dilation)
    ),
}
