"""Tensors in `.npy` files, which may come from anyone: they are never unpickled, and their size is checked first."""

import math
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np

from opconform import dtypes
from opconform.dtypes import Array, Shape
from opconform.paths import expanded

MAX_BYTES = 256 * 2**20
MAX_ELEMENTS = 50_000_000


def dtype_in(path: Path, stated: str | None = None) -> str:
    """That of the tensor which `read` gives. Raises `ValueError` for a file that it would refuse."""
    if not path.is_file():
        raise ValueError(f"{path}: {'not a regular file' if path.exists() else 'no such file'}")
    if (size := path.stat().st_size) > MAX_BYTES:
        raise ValueError(f"{path}: larger than the limit of {MAX_BYTES >> 20} MiB")
    with path.open("rb") as file:
        shape, dtype = _header(path, file)
        size -= file.tell()
    if dtype.hasobject:
        raise ValueError(f"{path}: holds pickled objects, which are never loaded")
    if math.prod(filter(None, shape)) > MAX_ELEMENTS:
        raise ValueError(f"{path}: more than the limit of {MAX_ELEMENTS:,} elements")
    if min(shape, default=0) < 0 or size < math.prod(shape) * dtype.itemsize:
        raise ValueError(f"{path}: cut short, or damaged: it does not hold the {list(shape)} elements that it names")
    if _is_raw(dtype):  # how NumPy saves bfloat16 and the narrow dtypes
        if not stated or np.dtype(stated).itemsize != dtype.itemsize:
            raise ValueError(f"{path}: holds raw items of {dtype.itemsize} bytes; name their dtype, such as bfloat16")
    elif dtype.name not in dtypes.ROWS:
        raise ValueError(f"{path}: holds {dtype}, which is no dtype of a tensor")
    return stated or dtype.name


def read(path: Path, stated: str | None = None) -> Array:
    """Rounded to the `stated` dtype. Integers and booleans must fit it exactly."""
    dtype = dtype_in(path, stated)
    array: Array = np.load(path, allow_pickle=False)
    if _is_raw(array.dtype):
        return np.array(array.view(dtype), order="C")
    array = array.astype(array.dtype.newbyteorder("="), order="C")
    if array.dtype.name == dtype:
        return array
    if array.dtype.kind != "c" or dtypes.row(dtype).is_complex:
        converted = dtypes.round_to(dtypes.widen(array), dtype)
        if dtypes.is_inexact(dtype) or np.array_equal(dtypes.widen(converted), array):
            return converted
    raise ValueError(f"{path}: its values do not fit {dtype}")


def located(written: Any, folder: Path) -> Any:
    """An argument as a spec writes it, with each `file` in it found from `folder`, and given its dtype."""
    if isinstance(written, list):
        return [located(item, folder) for item in written]
    if not isinstance(written, dict) or not isinstance(written.get("file"), str):
        return written
    path, stated = folder / expanded(written["file"]), written.get("dtype")
    return written | {"file": str(path), "dtype": dtype_in(path, stated and dtypes.canonical(str(stated)))}


def _header(path: Path, file: BinaryIO) -> tuple[Shape, np.dtype[Any]]:
    npy = np.lib.format
    try:
        is_first_version = npy.read_magic(file) == (1, 0)
        shape, _, dtype = (npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0)(file)
    except Exception:  # the header is Python source, and so can be wrong in many ways
        raise ValueError(f"{path}: not an array in NumPy's .npy format") from None
    return shape, dtype


def _is_raw(dtype: np.dtype[Any]) -> bool:
    return dtype.kind == "V" and not dtype.names and not dtype.subdtype
