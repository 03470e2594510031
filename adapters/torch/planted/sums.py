"""Other arithmetic, right and wrong, for whichever op reaches one of torch's summing kernels."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.utils._python_dispatch import TorchDispatchMode

from opconform import Array
from opconform.adapter import Unsupported

from .call import Call, Outputs, changed, dtype_of, through

Axes = Sequence[int] | None


class Arithmetic(TorchDispatchMode):  # type: ignore[misc]
    """A method `aten_NAME` stands in for that kernel. It gets 16-bit floats as float32, and its result is rounded."""

    only: tuple[str, ...] = ()  # the kernels that it stands in for, if not all

    def __init__(self, accumulator: str | None = None) -> None:
        super().__init__()
        self.accumulator = accumulator
        self.reached = False

    @classmethod
    def _should_skip_dynamo(cls) -> bool:
        return False  # nothing here is compiled, and Dynamo takes seconds to import

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        real = func(*args, **(kwargs or {}))
        name = func.overloadpacket.__name__.lstrip("_")
        own = getattr(self, f"aten_{name}", None) if name in (self.only or [name]) else None
        reals = real if isinstance(real, tuple) else (real,)
        if not (own and reals[0].is_floating_point() and args[0].dtype == reals[0].dtype and args[0].numel()):
            return real
        working = torch.promote_types(args[0].dtype, torch.float32)
        wide = [x.to(working) if isinstance(x, torch.Tensor) and x.is_floating_point() else x for x in args]
        result = own(*wide, **(kwargs or {})) if args[0].ndim and reals[0].numel() else None
        if result is None:
            return real
        result = result.to(reals[0].dtype).reshape(reals[0].shape)
        return (result, *reals[1:]) if isinstance(real, tuple) else result

    def running(self, terms: Array) -> Array:
        """The partial sums along the last axis, in a plain loop."""
        self.reached = True
        return np.add.accumulate(terms.astype(self.accumulator or terms.dtype), axis=-1).astype(terms.dtype)

    def add_up(self, terms: Array) -> Array:
        return self.running(terms[..., ::-1])[..., -1]

    def variance(self, x: Any, axes: Axes) -> Any:
        return self.aten_mean((x - self.aten_mean(x, axes)) ** 2, axes)

    def shift(self, x: Any, axis: int) -> Any:
        return x - x.amax(axis, keepdim=True)

    def aten_sum(self, x: Any, axes: Axes = None, *_: Any, **__: Any) -> Any:
        summed = sorted(axis % x.ndim for axis in axes or range(x.ndim))
        shape = [1 if axis in summed else length for axis, length in enumerate(x.shape)]
        terms = x.movedim(summed, list(range(-len(summed), 0))).reshape(math.prod(shape), -1)
        with np.errstate(all="ignore"):
            return torch.from_numpy(self.add_up(terms.numpy(force=True)).copy()).reshape(shape)

    def aten_mean(self, x: Any, axes: Axes = None, *_: Any, **__: Any) -> Any:
        total = self.aten_sum(x, axes)
        return total / (x.numel() // total.numel())

    def aten_cumsum(self, x: Any, axis: int, **_: Any) -> Any:
        return changed(x.movedim(axis, -1), self.running).movedim(-1, axis)

    def aten_var(self, x: Any, axes: Axes = None, correction: float | None = None, **_: Any) -> Any:
        variance = self.variance(x, axes)
        count = x.numel() // variance.numel()
        freedom = count - (1 if correction is None else correction)
        return variance * (count / freedom) if freedom > 0 else None

    def aten_std(self, *args: Any, **keywords: Any) -> Any:
        variance = self.aten_var(*args, **keywords)
        return None if variance is None else variance.sqrt()

    def aten_mm(self, a: Any, b: Any) -> Any:
        """A few rows at a time, so that their terms fit in memory."""
        parts = a.split(max(1, 2**22 // max(1, b.numel())), -2)
        return torch.cat([self.aten_sum(rows.unsqueeze(-1) * b.unsqueeze(-3), [-2]).squeeze(-2) for rows in parts], -2)

    aten_bmm = aten_mm

    def aten_mv(self, a: Any, b: Any) -> Any:
        return self.aten_sum(a * b, [-1])

    aten_dot = aten_mv

    def aten_addmm(self, bias: Any, a: Any, b: Any, beta: float = 1, alpha: float = 1) -> Any:
        return alpha * self.aten_mm(a, b) + (beta * bias if beta else 0) if a.numel() else None

    def aten_convolution(self, x: Any, weight: Any, bias: Any, *attributes: Any) -> Any:
        """One term for each of a few slices of the input channels."""
        *_, transposed, _, groups = attributes
        if transposed:
            return None
        slices = zip(x.unflatten(1, (groups, -1)).chunk(8, 2), weight.chunk(8, 1), strict=True)
        terms = [torch.convolution(part.flatten(1, 2), taps, None, *attributes) for part, taps in slices]
        total = self.aten_sum(torch.stack(terms), [0])
        return total if bias is None else total + bias.reshape(-1, *[1] * (x.ndim - 2))

    def aten_softmax(self, x: Any, axis: int, _: bool) -> Any:
        powers = self.shift(x, axis).exp()
        return powers / self.aten_sum(powers, [axis])

    def aten_log_softmax(self, x: Any, axis: int, _: bool) -> Any:
        shifted = self.shift(x, axis)
        return shifted - self.aten_sum(shifted.exp(), [axis]).log()

    def aten_native_layer_norm(self, x: Any, shape: Sequence[int], weight: Any, bias: Any, eps: float) -> Any:
        axes = range(-len(shape), 0)
        y = (x - self.aten_mean(x, axes)) / (self.variance(x, axes) + eps).sqrt()
        return y * (1 if weight is None else weight) + (0 if bias is None else bias)

    def around(self, call: Call) -> Outputs:
        with self:
            outputs = call.run()
        if not self.reached:
            raise Unsupported("the op does not reach this arithmetic")
        return outputs


class _SplitK(Arithmetic):
    def add_up(self, terms: Array) -> Array:
        parts = np.array_split(terms, min(7, terms.shape[-1]), axis=-1)
        return super().add_up(np.stack([part.sum(-1) for part in parts], axis=-1))


class Pairwise(Arithmetic):
    """Right sums, so that only what a subclass changes is wrong."""

    def running(self, terms: Array) -> Array:
        return np.cumsum(terms, axis=-1)

    def add_up(self, terms: Array) -> Array:
        return np.asarray(terms.sum(-1))


class _OnePass(Pairwise):
    def variance(self, x: Any, axes: Axes) -> Any:
        self.reached = True
        return (self.aten_mean(x * x, axes) - self.aten_mean(x, axes) ** 2).clamp(min=0)


class _Unshifted(Pairwise):
    def shift(self, x: Any, axis: int) -> Any:
        self.reached = True
        return torch.where((x < torch.inf).all(), x, super().shift(x, axis))


def backwards(call: Call) -> Outputs:
    return Arithmetic().around(call)


def split_k(call: Call) -> Outputs:
    return _SplitK().around(call)


def accumulating_in_own_dtype(call: Call) -> Outputs:
    return Arithmetic(call.dtype).around(call)


def accumulating_in_float16(call: Call) -> Outputs:
    try:
        return Arithmetic("float16").around(call)
    except Unsupported:  # at the least, the result leaves the accumulator as a float16
        return [changed(x, through("float16")) if dtype_of(x) == call.dtype else x for x in call.run()]


def one_pass_variance(call: Call) -> Outputs:
    return _OnePass().around(call)


def maximum_not_subtracted(call: Call) -> Outputs:
    return _Unshifted().around(call)
