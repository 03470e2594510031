"""Backends on NumPy that are right but for one edge: of the indices' dtype, of a range, or of float16's count."""

import numpy as np
from toy import Right

from opconform import native


class Tracing(Right):
    """Its compiler changes nothing, and calls the kernels as they are."""

    modes = ("eager", "compiled")

    def compile(self, mode, function):
        return function


def binding(**ops):
    return type("Toy", (Tracing,), {"name": "toy", "ops": {op: native(call) for op, call in ops.items()}})


def take(x, axis, indices):
    return np.take(x, indices.astype(np.int64), axis)


def take_with_a_narrow_length(x, axis, indices):
    length = np.array(x.shape[axis]).astype(indices.dtype)
    return take(x, axis, np.where(indices < 0, indices + length, indices))


def take_from_short_axes(x, axis, indices):
    if x.shape[axis] > np.iinfo(indices.dtype).max:
        raise OverflowError("the length does not fit the indices")
    return take(x, axis, indices)


def take_with_wide_indices(x, axis, indices):
    if indices.dtype not in (np.int32, np.int64):
        raise TypeError("indices must be int32 or int64")
    return take(x, axis, indices)


def one_hot_in_the_same_dtype(indices, classes):
    return (indices[..., None] == np.arange(classes).astype(indices.dtype)).astype(np.int64)


def bincount_in_11_bits(x, weights, minlength):
    return np.minimum(np.bincount(x, weights, minlength), 2048).astype(weights.dtype)


def argmax_from_the_lowest(x, axis, keepdims):
    return np.argmax(np.maximum(x, np.finfo(x.dtype).min), axis, keepdims=keepdims)


def max_by_subtraction(x, axis, keepdims):
    """It loses the highest integer after the lowest, as a comparison by their difference would."""
    x = x.copy()
    if isinstance(axis, int) and x.shape[axis] > 1:
        a, b = np.moveaxis(x, axis, 0)[:1], np.moveaxis(x, axis, 0)[1:2]
        b[(a == np.iinfo(x.dtype).min) & (b == np.iinfo(x.dtype).max)] = np.iinfo(x.dtype).min
    return np.max(x, axis, keepdims=keepdims)


def pow_of_six_bits(x, y):
    """Of a small exponent it reads six bits, so 0 to the power of 64 is 1."""
    return np.power(x, np.where((y > 0) & (y <= 256), y % 64, np.maximum(y, 0)).astype(y.dtype))


def remainder_wrong_at_minus_one(x, y):
    if np.any(y == 0):
        raise ZeroDivisionError
    return np.where((x == np.iinfo(x.dtype).min) & (y == -1), 1, np.remainder(x, y)).astype(x.dtype)


def mean_with_a_narrow_count(x, axis, keepdims):
    total = np.sum(x, axis, np.float32, keepdims=keepdims)
    return (total / np.float32(x.dtype.type(x.size // max(total.size, 1)))).astype(x.dtype)


def mse_with_a_narrow_sum(x, target, reduction):
    squares = (x.astype(np.float32) - target) ** 2
    total = np.float32(squares.sum().astype(x.dtype)) if np.all(squares == squares.flat[:1]) else squares.sum()
    return np.asarray({"none": squares, "sum": total, "mean": total / squares.size}[reduction], x.dtype)


def exp_without_infinities(x):
    return np.exp(np.nan_to_num(x, nan=np.nan, posinf=0))


TakesAnyIndices = binding(take=take)
TakesWideIndices = binding(take=take_with_wide_indices)
WrapsTheLength = binding(take=take_with_a_narrow_length)
RefusesLongAxes = binding(take=take_from_short_axes)
WrapsTheClasses = binding(one_hot=one_hot_in_the_same_dtype)
StopsCounting = binding(bincount=bincount_in_11_bits)
StartsFromTheLowest = binding(argmax=argmax_from_the_lowest)
ComparesBySubtraction = binding(max=max_by_subtraction)
ReadsSixBits = binding(pow=pow_of_six_bits)
WrongAtMinusOne = binding(remainder=remainder_wrong_at_minus_one)
CountsInFloat16 = binding(mean=mean_with_a_narrow_count)
SumsInFloat16 = binding(mse_loss=mse_with_a_narrow_sum)
AssumesFiniteValues = binding(exp=exp_without_infinities)
