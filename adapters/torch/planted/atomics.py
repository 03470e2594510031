"""Right kernels that add with atomic instructions, so that the terms arrive in any order."""

from typing import Any

import numpy as np
import torch

from opconform import Array
from opconform.adapter import Unsupported

from .call import Call, Outputs, changed, to_numpy
from .sums import Arithmetic


class _Atomic(Arithmetic):
    """Updates are added in `accumulator`, if one is given, as by an atomic add on the output itself."""

    def add_up(self, terms: Array) -> Array:
        self.reached = True
        return np.add.accumulate(terms[..., _arrivals(terms.shape[-1])], axis=-1)[..., -1]

    aten_cumsum = None  # type: ignore[assignment]  # a scan has an order

    def aten_scatter_add(self, x: Any, axis: int, indices: Any, updates: Any) -> Any:
        return self._added(x, _numbered(x).gather(axis, indices), updates) if indices.shape == updates.shape else None

    def aten_scatter_reduce(self, x: Any, axis: int, indices: Any, updates: Any, how: str, **keywords: Any) -> Any:
        is_plain_sum = how == "sum" and keywords.get("include_self", True)
        return self.aten_scatter_add(x, axis, indices, updates) if is_plain_sum else None

    def aten_index_add(self, x: Any, axis: int, indices: Any, updates: Any) -> Any:
        return self._added(x, _numbered(x).index_select(axis, indices), updates)

    def aten_index_put(self, x: Any, indices: list[Any], updates: Any, accumulate: bool = False) -> Any:
        return self._added(x, torch.ops.aten.index(_numbered(x), indices), updates) if accumulate else None

    def aten_embedding_dense_backward(self, gradient: Any, indices: Any, rows: int, padding: int, _: bool) -> Any:
        table = gradient.new_zeros(rows, gradient.shape[-1])
        kept = torch.where((indices == padding)[..., None], 0, gradient)
        return self._added(table, _numbered(table)[indices.long()], kept)

    def _added(self, x: Any, places: Any, updates: Any) -> Any:
        self.reached = True
        order = _arrivals(places.numel())
        at, terms = (to_numpy(each).ravel()[order] for each in (places, updates.expand(places.shape)))

        def add(start: Array) -> Array:
            total = start.astype(self.accumulator or start.dtype)
            np.add.at(total.reshape(-1), at, terms.astype(total.dtype))
            return total

        return changed(x, add)


def _arrivals(count: int) -> Array:
    return np.random.default_rng(count).permutation(count)


def _numbered(x: Any) -> Any:
    return torch.arange(x.numel()).reshape(x.shape)


class _AtomicBackward(torch.autograd.Function):  # type: ignore[misc]
    @staticmethod
    def forward(context: Any, call: Call, names: list[str], *leaves: Any) -> tuple[Any, ...]:
        context.leaves = [leaf.detach().requires_grad_() for leaf in leaves]
        with torch.enable_grad():
            context.outputs = call.run(dict(zip(names, context.leaves, strict=True)))
        return tuple(output.detach() for output in context.outputs)

    @staticmethod
    def backward(context: Any, *cotangents: Any) -> tuple[Any, ...]:
        seeded = [(y, g) for y, g in zip(context.outputs, cotangents, strict=True) if y.requires_grad]
        with _Atomic() as arithmetic:
            found = torch.autograd.grad(
                [y for y, _ in seeded], context.leaves, [g for _, g in seeded], allow_unused=True
            )
        if not arithmetic.reached:
            raise Unsupported("the backward pass adds nothing up")
        return None, None, *found


def in_any_order(call: Call) -> Outputs:
    return _Atomic(call.dtype).around(call)


def backward_in_any_order(call: Call) -> Outputs:
    leaves = {name: x for name, x in call.tensors.items() if x.requires_grad}
    return list(_AtomicBackward.apply(call, list(leaves), *leaves.values()))
