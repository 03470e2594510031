"""Casts, and tensors made from numbers."""

import numpy as np

from opconform import Array, Expected, Unspecified, dtypes


def astype(x: Array, dtype: str) -> Array | Expected:
    if dtype == "bool":
        return np.asarray(x != 0)
    if np.iscomplexobj(x) and dtype not in dtypes.COMPLEX:
        raise Unspecified("the Array API leaves a cast from complex to real numbers open")
    if dtype in dtypes.FLOAT8:
        largest = dtypes.finfo(dtype).max
        return Expected(x.astype(float), also=(np.clip(x.astype(float), -largest, largest),))
    if dtype not in dtypes.INTEGER:
        return x
    if x.dtype.kind != "f":
        return x.astype(dtype)
    whole, limits = np.trunc(x), np.iinfo(dtype)
    fits = (whole >= limits.min) & (whole < float(limits.max + 1))
    return Expected(np.where(fits, whole, 0).astype(dtype), open=~fits)
