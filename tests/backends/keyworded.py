"""Backends on NumPy that take the keywords of `unique`, or were written without them."""

from functools import partial

import numpy as np
from toy import Right

from opconform import native


def binding(**ops):
    return type("Toy", (Right,), {"name": "toy", "ops": {op: native(call) for op, call in ops.items()}})


def unique(x, may_flatten=False, axis=None):
    return np.unique(x, return_inverse=True, return_counts=True, axis=axis, equal_nan=False)


def keeps_a_slice_of_none(x, axis=None):
    """Empty slices are all equal, so it keeps one, even if there is none."""
    values, inverse, counts = unique(x, axis=axis)
    if axis is not None and 0 in np.delete(x.shape, axis):
        values = np.zeros([1 if at == axis % x.ndim else length for at, length in enumerate(x.shape)], x.dtype)
    return values, inverse, counts


Wide = binding(unique=unique)
Narrow = binding(unique=lambda x: unique(x))
SwallowsKeywords = binding(unique=lambda x, **_: unique(x))
HasAnotherDefault = binding(unique=lambda x, axis=0: unique(x, axis=axis))
NamesALibrary = binding(unique=partial(np.unique, return_inverse=True, return_counts=True, equal_nan=False))
KeepsASliceOfNone = binding(unique=keeps_a_slice_of_none)
IgnoresTheAxis = binding(unique=lambda x, axis=None: unique(x, axis=axis and 0))
