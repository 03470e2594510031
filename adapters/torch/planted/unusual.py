"""Kernels that are right, though not as torch's own are."""

import numpy as np
import torch

from opconform import Unsupported, dtypes

from .call import Call, Outputs, Refused, changed, dtype_of, on_floats


def unchanged(call: Call) -> Outputs:
    """The control: if planting itself broke calls, every fault would seem caught."""
    return call.run()


def in_float64(call: Call) -> Outputs:
    floats = {name: x.double() for name, x in call.tensors.items() if x.is_floating_point() and name != "out"}
    real = call.run()
    try:
        wide = call.run(floats | dict.fromkeys(call.spec.model.mixing))
    except Refused as error:
        raise Unsupported("torch has no such kernel in float64") from error
    return [exact.to(x.dtype) for exact, x in zip(wide, real, strict=True)]


def one_more_ulp(call: Call) -> Outputs:
    return call.writing(on_floats(lambda x, dtype: x - np.sign(x) * dtypes.ulp(x, dtype)))


def flushing(call: Call) -> Outputs:
    return [changed(x, dtypes.flush) for x in call.reading(dtypes.flush)]


def stored_otherwise(call: Call) -> Outputs:
    """Another NaN, indices in 32 bits, and the axes in the opposite order in memory."""
    outputs = []
    for index, x in enumerate(call.writing(on_floats(lambda x, _: np.where(np.isnan(x), -x, x)))):
        # torch cannot copy its 4-bit dtypes.
        flipped = tuple(range(x.ndim))[:: 1 if dtypes.row(dtype_of(x)).bits == 4 else -1]
        dtype = torch.int32 if call.spec.model.result_rule(index) == "index" else x.dtype
        outputs.append(x.to(dtype).permute(flipped).contiguous().permute(flipped))
    return outputs
