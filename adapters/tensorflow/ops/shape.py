import math
from functools import reduce
from typing import Any

import numpy as np
import tensorflow as tf

from opconform import Unsupported, composed, native


def unflatten(x: Any, axis: int, sizes: Any) -> Any:
    """The axis is split on its own first, since a -1 cannot be inferred from an empty tensor."""
    axis %= x.shape.rank
    split = tf.reshape(tf.zeros(x.shape[axis]), sizes).shape
    return tf.reshape(x, (*x.shape[:axis], *split, *x.shape[axis + 1 :]))


def roll(x: Any, shift: Any, axis: Any) -> Any:
    if axis is None:
        return tf.reshape(tf.roll(tf.reshape(x, [-1]), shift, 0), x.shape)
    return tf.roll(x, shift, axis)


def flatten(x: Any, first: int, last: int) -> Any:
    shape, stop = tuple(x.shape), last + 1 or x.shape.rank
    return tf.reshape(x, (*shape[:first], math.prod(shape[first:stop]), *shape[stop:]))


def broadcast_arrays(xs: Any) -> Any:
    shape = reduce(tf.broadcast_dynamic_shape, [tf.shape(x) for x in xs])
    return [tf.broadcast_to(x, shape) for x in xs]


def tile(x: Any, repetitions: Any) -> Any:
    if (repetitions.shape[0] if tf.is_tensor(repetitions) else len(repetitions)) != x.shape.rank:
        raise Unsupported("tf.tile takes one count for each axis")
    return tf.tile(x, repetitions)


def flip(x: Any, axis: Any) -> Any:
    axes = tuple(range(x.shape.rank)) if axis is None else (axis,) if isinstance(axis, int) else axis
    return tf.reverse(x, axes)


def pixel_shuffle(x: Any, factor: int) -> Any:
    """tf.nn.depth_to_space orders the channels otherwise."""
    batch, channels, height, width = x.shape
    blocks = tf.reshape(x, (batch, channels // factor**2, factor, factor, height, width))
    shape = (batch, channels // factor**2, height * factor, width * factor)
    return tf.reshape(tf.transpose(blocks, (0, 1, 4, 2, 5, 3)), shape)


def pixel_unshuffle(x: Any, factor: int) -> Any:
    """tf.nn.space_to_depth orders the channels otherwise."""
    batch, channels, height, width = x.shape
    blocks = tf.reshape(x, (batch, channels, height // factor, factor, width // factor, factor))
    shape = (batch, channels * factor**2, height // factor, width // factor)
    return tf.reshape(tf.transpose(blocks, (0, 1, 3, 5, 2, 4)), shape)


def unfold(x: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Any:
    """tf.image.extract_patches has the channels last, in the image and within a patch."""
    image = tf.pad(tf.transpose(x, (0, 2, 3, 1)), [(0, 0), *((p, p) for p in padding), (0, 0)])
    patches = tf.image.extract_patches(image, [1, *kernel, 1], [1, *stride, 1], [1, *dilation, 1], "VALID")
    batch, rows, columns, length = patches.shape
    by_channel = tf.reshape(patches, (batch, rows * columns, math.prod(kernel), x.shape[1]))
    return tf.reshape(tf.transpose(by_channel, (0, 3, 2, 1)), (batch, length, rows * columns))


def fold(x: Any, size: Any, kernel: Any, dilation: Any, padding: Any, stride: Any) -> Any:
    """A sum by segments: one for each pixel, and -1, which is dropped, for the padding."""
    pixels = np.pad(np.arange(math.prod(size)).reshape(size), [(p, p) for p in padding], constant_values=-1)
    rows, columns = (
        np.arange(k)[:, None] * d + np.arange(0, n - d * (k - 1), s)
        for n, k, d, s in zip(pixels.shape, kernel, dilation, stride, strict=True)
    )
    segments = pixels[rows[:, None, :, None], columns[None, :, None, :]].ravel()
    batch, channels = x.shape[0], x.shape[1] // math.prod(kernel)
    terms = tf.transpose(tf.reshape(x, (batch * channels, segments.size)))
    sums = tf.math.unsorted_segment_sum(terms, segments, math.prod(size))
    return tf.reshape(tf.transpose(sums), (batch, channels, *size))


OPS = {
    "reshape": native("tensorflow.reshape"),
    "unflatten": composed(unflatten),
    "roll": native(roll),
    "concat": native("tensorflow.concat"),
    "permute_dims": native("tensorflow.transpose"),
    "matrix_transpose": native("tensorflow.linalg.matrix_transpose"),
    "slice": native(lambda x, slices: x[tuple(slice(*bounds) for bounds in slices)]),
    "flatten": composed(flatten),
    "squeeze": native("tensorflow.squeeze"),
    "expand_dims": native("tensorflow.expand_dims"),
    "moveaxis": native(lambda x, source, destination: tf.experimental.numpy.moveaxis(x, source, destination)),
    "broadcast_to": native("tensorflow.broadcast_to"),
    "broadcast_arrays": composed(broadcast_arrays),
    "meshgrid": native(lambda xs, indexing: tf.meshgrid(*xs, indexing=indexing)),
    "stack": native("tensorflow.stack"),
    "unstack": native(lambda x, axis: tf.unstack(x, axis=axis)),
    "split": native("tensorflow.split"),
    "tile": native(tile),
    "repeat": native("tensorflow.repeat"),
    "flip": native(flip),
    "tril": native(lambda x, k: tf.experimental.numpy.tril(x, k)),
    "triu": native(lambda x, k: tf.experimental.numpy.triu(x, k)),
    "diagonal": native(lambda x, offset, rows, columns: tf.experimental.numpy.diagonal(x, offset, rows, columns)),
    "pixel_unshuffle": composed(pixel_unshuffle),
    "pixel_shuffle": composed(pixel_shuffle),
    "unfold": composed(unfold),
    "fold": composed(fold),
}
