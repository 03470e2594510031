"""Kernels that compute right and write wrong."""

import numpy as np
import torch

from opconform import Array, dtypes

from .call import Call, Outputs, Refused, changed, on_floats, spoil, to_numpy, without_tail

_latest: dict[str, Outputs] = {}


def spoilt(call: Call) -> Outputs:
    return call.writing(spoil)


def one_spoilt(call: Call) -> Outputs:
    return [changed(x, spoil) if call.detail == f"out{index}" else x for index, x in enumerate(call.run())]


def tail_unwritten(call: Call) -> Outputs:
    return call.writing(without_tail(int(call.detail)))


def thirty_ulp(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, dtype: x + 30 * np.sign(x) * dtypes.ulp(x, dtype)))


def slightly_off_in_a_range(call: Call) -> Outputs:
    low, high = map(float, call.detail.split(" to "))
    x = dtypes.widen(to_numpy(next(iter(call.operands.values()))))
    floor = np.minimum(np.abs(x), 1)  # where the result vanishes, a spec may allow an absolute error
    return call.writing(on_floats(lambda y, _: np.where((low < x) & (x < high), y + np.fmax(abs(y), floor) / 1000, y)))


def truncated(call: Call) -> Outputs:
    """Computes in a wider type, and drops the low half of each float32 result without rounding."""
    wide = call.run({name: x.double() for name, x in call.operands.items()})
    return [
        (exact.float().contiguous().view(torch.int32) & -65536).view(torch.float32).to(x.dtype)
        if (x.dtype, exact.dtype) == (torch.bfloat16, torch.float64)
        else x
        for x, exact in zip(call.run(), wide, strict=True)
    ]


def zeros_unsigned(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, _: x + 0.0))


def infinities_clamped(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, dtype: np.clip(x, -dtypes.finfo(dtype).max, dtypes.finfo(dtype).max)))


def subnormals_flushed(call: Call) -> Outputs:
    return call.writing(dtypes.flush)


def never_negative(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, _: np.where(x < 0, 0, x)))


def conjugated(call: Call) -> Outputs:
    return call.writing(lambda x: np.conj(x) if x.dtype.kind == "c" else x)


def constant(call: Call) -> Outputs:
    def fill(array: Array) -> Array:
        return np.full(array.shape, 42).astype(array.dtype)

    return call.writing(fill)


def stale(call: Call) -> Outputs:
    """A cache whose key leaves out the tensors' values."""
    shapes = {name: x.shape for name, x in call.tensors.items()}
    key = repr((call.spec.op, call.dtype, shapes, [v for v in call.args.values() if isinstance(v, str | int | tuple)]))
    if key not in _latest:
        _latest.clear()
        _latest[key] = call.run()
    return _latest[key]


def wrong_dtype(call: Call) -> Outputs:
    return [x.to(torch.complex128 if x.dtype == torch.float64 else torch.float64) for x in call.run()]


def rank_0_as_vector(call: Call) -> Outputs:
    return [x.reshape(1) if x.ndim == 0 else x for x in call.run()]


def empty_as_vector(call: Call) -> Outputs:
    return [x if x.numel() else x.reshape(0) for x in call.run()]


def raises(call: Call) -> Outputs:
    call.run()
    raise Refused(RuntimeError("invalid configuration argument"))


def never_raises(call: Call) -> Outputs:
    try:
        return call.run()
    except Refused:
        return [torch.zeros(1)]
