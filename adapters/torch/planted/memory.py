"""Kernels that are right on fresh, separate tensors, and wrong in a buffer, under two names or in a row of calls."""

from collections import Counter
from typing import Any

import torch

from opconform.arguments import argument_of, substitute

from .call import Call, Outputs

VECTOR = 16  # bytes
_kept: dict[object, Any] = {}  # what the kernels keep between calls
_calls: Counter[object] = Counter()


def _storage(x: Any) -> Any:
    return x.as_strided([x.untyped_storage().nbytes() // x.itemsize], [1], 0)


def _end(x: Any) -> int:
    return int(x.storage_offset() + sum((n - 1) * step for n, step in zip(x.shape, x.stride(), strict=True)) + 1)


def _written(call: Call) -> tuple[str, Any]:
    return ("out", call.args["out"]) if "out" in call.args else next(iter(call.tensors.items()))


def _key(call: Call, but: str = "", with_values: bool = False) -> str:
    """Of a cache, which is the kernel's own."""
    seen = {name: (x.shape, x.dtype, with_values and x.tolist()) for name, x in call.tensors.items()}
    return repr((call.spec.op, call.dtype, but, with_values, substitute(call.args, seen) | {but: None}))


def reads_neighbour(call: Call) -> Outputs:
    """It masks the lanes outside its operand by multiplying them by 0."""

    def loaded(x: Any) -> Any:
        at = _end(x) if call.detail == "after" else x.storage_offset() - 1
        return x + 0 * _storage(x)[at] if 0 <= at < len(_storage(x)) else x

    return call.run({name: loaded(x) for name, x in call.operands.items()})


def writes_whole_vectors(call: Call) -> Outputs:
    outputs, (_, x) = call.run(), _written(call)
    _storage(x)[_end(x) :][: -x.numel() % (VECTOR // x.itemsize)] = 0
    return outputs


def writes_before(call: Call) -> Outputs:
    """From the aligned address at or before its start."""
    outputs, (_, x) = call.run(), _written(call)
    _storage(x)[x.storage_offset() - x.data_ptr() % VECTOR // x.itemsize : x.storage_offset()] = 0
    return outputs


def address_rounded_down(call: Call) -> Outputs:
    """On its fast path, which looks at the lengths and at the addresses of the other tensors."""
    x, others = call.tensors[call.detail], [it for name, it in call.tensors.items() if name != call.detail]
    if x.numel() * x.itemsize % VECTOR or any(other.data_ptr() % VECTOR for other in others):
        return call.run()
    start = x.storage_offset() - x.data_ptr() % VECTOR // x.itemsize
    return call.run({call.detail: x.as_strided(x.shape, x.stride(), start)})


def out_times_zero(call: Call) -> Outputs:
    out = call.args["out"]
    stale = out * 0
    call.run()
    return [out.copy_(torch.where(stale != stale, stale.to(out.dtype), out))]


def written_to_a_copy(call: Call) -> Outputs:
    """The tensor then holds the right values, and the buffer of which it was a view does not."""
    name, x = _written(call)
    return call.run({name: x.set_(x.contiguous())})


def written_as_contiguous(call: Call) -> Outputs:
    name, x = _written(call)
    call.run({name: (dense := x.contiguous())})
    _storage(x)[x.storage_offset() :][: x.numel()] = dense.flatten().clone()
    return [x]


def out_cleared_first(call: Call) -> Outputs:
    call.args["out"].zero_()
    return call.run()


def same_address_same_tensor(call: Call) -> Outputs:
    first = {x.data_ptr(): x for x in reversed(call.tensors.values())}
    return call.run({name: first[x.data_ptr()] for name, x in call.tensors.items()})


def returns_its_input(call: Call) -> Outputs:
    def shortcut(y: Any) -> Any:
        same = (x for x in call.tensors.values() if (x.dtype, x.numel()) == (y.dtype, y.numel()))
        return next((x.view(y.shape) for x in same if torch.equal(x.flatten(), y.flatten())), y)

    return list(map(shortcut, call.run()))


def returns_a_cached_result(call: Call) -> Outputs:
    return list(_kept.setdefault(("result", _key(call, with_values=True)), call.run()))


def output_in_a_ring(call: Call) -> Outputs:
    outputs = call.run()
    key = (call.spec.op, call.detail, *((y.shape, y.dtype) for y in outputs))
    _calls[key] += 1
    ring = _kept.setdefault((key, _calls[key] % int(call.detail)), [torch.empty_like(y) for y in outputs])
    return [buffer.copy_(y) for buffer, y in zip(ring, outputs, strict=True)]


def attribute_not_in_key(call: Call) -> Outputs:
    return call.run({call.detail: _kept.setdefault(("attribute", _key(call, call.detail)), call.args[call.detail])})


def values_not_in_key(call: Call) -> Outputs:
    """It keeps one argument in a packed form, such as a weight."""
    own = {name: x.clone() for name, x in call.tensors.items() if argument_of(name) == call.detail}
    return call.run(_kept.setdefault(("values", call.detail, _key(call)), own))


def packed_by_address(call: Call) -> Outputs:
    """It holds on to each tensor, so no other gets that address."""
    packed = {name: _kept.setdefault(x.data_ptr(), (x, x.clone()))[1] for name, x in call.tensors.items()}
    return call.run(packed)


def _state(call: Call) -> dict[str, Any]:
    return {name: call.args[name] for kind in call.spec.model.args.values() for name in kind.updates}


def state_not_updated(call: Call) -> Outputs:
    state = _state(call)
    return [*call.run({name: x.clone() for name, x in state.items()})[: -len(state)], *state.values()]


def state_updated_twice(call: Call) -> Outputs:
    call.run()
    return call.run()


def through_a_workspace(call: Call) -> Outputs:
    """Right: it works on fresh copies, returns tensors of their own, and copies back what it was to write."""
    copies = {name: x.clone(memory_format=torch.contiguous_format) for name, x in call.tensors.items()}
    versions = {name: x._version for name, x in copies.items()}
    outputs = call.run(copies)
    for name, x in copies.items():
        if x._version != versions[name] or name in ("out", *_state(call)):  # not every write counts as a version
            call.tensors[name].copy_(x)
    return [y.clone() for y in outputs]
