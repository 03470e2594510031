from typing import Any

import paddle

from opconform import Unsupported, composed, native

from ..vocabulary import known_lengths


def eager(x: Any) -> Any:
    if not paddle.in_dynamic_mode():
        raise Unsupported("Paddle has it only in its dynamic graph mode")
    return x


def as_strided(x: Any, shape: Any, strides: Any, offset: int) -> Any:
    """Paddle counts in the storage, and the offset in bytes. A clone has a storage of its own."""
    return paddle.as_strided(eager(x).contiguous().clone(), shape, strides, offset * x.element_size())


def slice_scatter(x: Any, source: Any, axis: int, start: int | None, stop: int | None, step: int) -> Any:
    if -x.ndim <= axis < 0:
        raise Unsupported("Paddle counts these axes only from the front, and a negative one corrupts its heap")
    stop = known_lengths([x.shape[axis]])[0] if stop is None else stop
    return paddle.slice_scatter(x, source, [axis], [start or 0], [stop], [step])


def fill_in_place(x: Any, value: Any) -> Any:
    if isinstance(value, complex):
        raise Unsupported("Tensor.fill_ takes an int or a float")
    return x.fill_(value)


OPS = {
    "copy": composed(lambda x, source: paddle.clone(x if source is None else paddle.expand_as(source, x))),
    "fill": native("paddle.full_like", inplace=fill_in_place, without=["value-as-tensor"]),
    "item": native(lambda x: paddle.to_tensor(eager(x).item(), x.dtype)),
    "as_strided": native(as_strided),
    "select_scatter": native("paddle.select_scatter", method=".select_scatter"),
    "slice_scatter": native(slice_scatter),
}
