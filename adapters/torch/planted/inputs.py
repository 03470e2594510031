"""Kernels that misread their tensors or their attributes."""

from typing import Any

import numpy as np
import torch

from opconform import Array, dtypes

from .call import Call, Outputs, changed, on_floats, spoil, through

_nan_as_one = on_floats(lambda x, _: np.where(np.isnan(x), 1, x))


def nan_dropped(call: Call) -> Outputs:
    return call.reading(_nan_as_one, [call.detail] if call.detail else None)


def nan_dropped_in_tail(call: Call) -> Outputs:
    def change(array: Array) -> Array:
        _nan_as_one(array.reshape(-1)[array.size - array.size % 16 :])
        return array

    return call.reading(change)


def unread_from(call: Call) -> Outputs:
    """Takes the elements from an index on for copies of the first."""

    def change(array: Array) -> Array:
        flat = array.reshape(-1)
        flat[int(call.detail) :] = flat[:1]
        return array

    return call.reading(change)


def term_dropped(call: Call) -> Outputs:
    def change(array: Array) -> Array:
        array.reshape(-1)[-1:] = 0
        return array

    return call.reading(change, [call.detail])


def tf32(call: Call) -> Outputs:
    def ten_bits(x: Array, dtype: str) -> Array:
        spacing = dtypes.ulp(x, dtype) * 2**13
        return np.where(abs(x) < dtypes.finfo(dtype).smallest_normal, x, np.trunc(x / spacing) * spacing)  # no flush

    return call.reading(on_floats(ten_bits), [call.detail] if call.detail else None)


def floats_narrowed(call: Call) -> Outputs:
    return call.reading(through(call.detail))


def integers_through_float(call: Call) -> Outputs:
    # The limits stay, as in a cast that saturates: only the digits that the float lacks can tell.
    return call.reading(lambda x: np.where(x.astype(call.detail) < 2.0**63, x.astype(call.detail).astype(x.dtype), x))


def scalars_through_float32(call: Call) -> Outputs:
    numbers = {name: value for name, value in call.args.items() if type(value) in (int, float) and abs(value) < 2**62}
    return call.run({name: type(value)(np.float32(value)) for name, value in numbers.items()})


def unsigned_as_signed(call: Call) -> Outputs:
    signed = call.run({name: x.view(torch.int8) for name, x in call.operands.items()})
    return [wrong.to(x.dtype) for wrong, x in zip(signed, call.run(), strict=True)]


def huge_clamped(call: Call) -> Outputs:
    return call.reading(on_floats(lambda x, _: np.where(np.isfinite(x), np.clip(x, -65504, 65504), x)))


def indices_in_16_bits(call: Call) -> Outputs:
    return call.reading(lambda x: np.where(x > 0, x % 2**15, x), [call.detail])


def overwritten(call: Call) -> Outputs:
    outputs = [x.clone() for x in call.run()]
    call.tensors[call.detail].copy_(changed(call.tensors[call.detail], spoil))
    return outputs


def negative_axis_ignored(call: Call) -> Outputs:
    """Works on the last axis, as by default."""

    def misread(axis: Any) -> Any:
        return tuple(map(misread, axis)) if isinstance(axis, tuple) else max(axis, -1)

    return call.run({call.detail: misread(call.args[call.detail])})


def attribute_ignored(call: Call) -> Outputs:
    kind = call.spec.model.args[call.detail]
    return call.run({call.detail: kind.parse(kind.default, call.dtype)})


def ties_reversed(call: Call) -> Outputs:
    """Only past 16 elements, where a sort leaves insertion for partitioning."""
    (name, x), axis = next(iter(call.operands.items())), call.args["axis"]
    length = x.numel() if axis is None or not x.ndim else x.shape[axis]
    if length <= 16:
        return call.run()
    return [length - 1 - index for index in call.run({name: x.flip(tuple(range(x.ndim)) if axis is None else axis)})]


def strides_ignored(call: Call) -> Outputs:
    return call.run({name: as_if_dense(x) for name, x in call.tensors.items()})


def offset_ignored(call: Call) -> Outputs:
    return call.run({name: x.as_strided(x.shape, x.stride(), 0) for name, x in call.tensors.items()})


def as_if_dense(x: Any) -> Any:
    """What a kernel reads that ignores strides; past the end of the storage, zeros."""
    stored = x.as_strided((x.untyped_storage().nbytes() // x.element_size() - x.storage_offset(),), (1,))
    return torch.cat([stored, x.new_zeros(x.numel())])[: x.numel()].reshape(x.shape)
