"""The tensors of a user's own process: NumPy's arrays, or a stock framework's through its adapter."""

import pkgutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from opconform import dtypes, registry
from opconform.adapter import Adapter
from opconform.dtypes import Array
from opconform.errors import UserError


class _NumPy(Adapter):
    narrow_dtypes = ("narrow",)

    def to_tensor(self, array: Array) -> Any:
        return array

    def to_numpy(self, tensor: Any) -> Array:
        return np.asarray(tensor)

    def dtype_of(self, tensor: Any) -> str:
        return dtypes.name_of(np.asarray(tensor).dtype)

    def to_dtype(self, name: str) -> Any:
        return np.dtype(name)


@contextmanager
def converter(framework: str | None) -> Iterator[Adapter]:
    """An adapter that only converts, and leaves the framework's settings as it found them."""
    if framework is None or framework.lower() == "numpy":
        yield _NumPy("cpu")
        return
    if (name := registry.canonical(framework)) not in registry.STOCK:
        raise UserError(f"framework= takes numpy, {', '.join(registry.STOCK)}; `opconform run` tests any other")
    with pkgutil.resolve_name(registry.target_of(name))._as_guest() as adapter:
        yield adapter


def as_array(value: Any) -> Array:
    with converter(_framework_of(value)) as adapter:
        return np.array(adapter.to_numpy(value), order="C")


def as_written(value: Any, is_tensor: bool) -> Any:
    """An argument from a user's code, as an array or else as a spec would write it."""
    if isinstance(value, list | tuple):
        return [as_written(item, is_tensor and not isinstance(item, np.generic)) for item in value]
    if hasattr(value, "shape") and hasattr(value, "dtype") and not isinstance(value, type):
        return as_array(value) if is_tensor else as_array(value).tolist()
    return value


def dtype_name(dtype: Any) -> str | None:
    """Of NumPy's dtype or a framework's."""
    if dtype is None or isinstance(dtype, str):
        return dtype
    if isinstance(dtype, type | np.dtype):
        return np.dtype(dtype).name
    return dtype.name if _framework_of(dtype) == "tensorflow" else str(dtype).rpartition(".")[2]


def _framework_of(value: Any) -> str | None:
    packages = (kind.__module__.partition(".")[0].removesuffix("lib") for kind in type(value).__mro__)
    return next((package for package in packages if package in registry.STOCK), None)
