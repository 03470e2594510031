"""Kernels whose indices have too few bits. The detail is the count at which they wrap, as in `2^31`."""

from typing import Any

import torch

from .call import Call, Outputs


def _limit(call: Call) -> int:
    return 1 << int(call.detail.removeprefix("2^"))


def reads_wrap(call: Call) -> Outputs:
    limit = _limit(call)

    def wrapped(x: Any) -> Any:
        flat = x.reshape(-1)
        return torch.cat([flat[:limit]] * (len(flat) // limit) + [flat[: len(flat) % limit]]).reshape(x.shape)

    return call.run({name: wrapped(x) for name, x in call.tensors.items() if x.numel() > limit})


def writes_stop(call: Call) -> Outputs:
    outputs = [x.clone(memory_format=torch.contiguous_format) for x in call.run()]
    for x in outputs:
        x.view(-1)[_limit(call) :] = 0
    return outputs


def results_wrap(call: Call) -> Outputs:
    return [x % _limit(call) if x.dtype == torch.int64 else x for x in call.run()]
