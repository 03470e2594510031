from typing import Any

import tensorflow as tf

from opconform import Unsupported, native


def along(transform: Any, x: Any, axis: int, norm: str) -> Any:
    """tf.signal transforms the last axis alone."""
    if norm != "backward" or not -x.shape.rank <= axis < x.shape.rank:
        raise Unsupported("tf.signal takes no norm and no axis")
    order = list(range(x.shape.rank))
    order[axis], order[-1] = order[-1], order[axis]
    return tf.transpose(transform(tf.transpose(x, order)), order)


def whole(transform: Any, x: Any, n: int | None, axis: int, norm: str) -> Any:
    if n is not None:
        raise Unsupported("tf.signal's complex transforms take no length")
    return along(transform, x, axis, norm)


def real(transform: Any, x: Any, n: int | None, axis: int, norm: str) -> Any:
    return along(lambda x: transform(x, None if n is None else [n]), x, axis, norm)


OPS = {
    "fft": native(lambda x, n, axis, norm: whole(tf.signal.fft, x, n, axis, norm)),
    "ifft": native(lambda x, n, axis, norm: whole(tf.signal.ifft, x, n, axis, norm)),
    "rfft": native(lambda x, n, axis, norm: real(tf.signal.rfft, x, n, axis, norm)),
    "irfft": native(lambda x, n, axis, norm: real(tf.signal.irfft, x, n, axis, norm)),
}
