"""The adapter for any library that follows the Array API standard: `--framework=array-api:MODULE`."""

import importlib
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, ClassVar

import numpy as np

from opconform import Adapter, Array, View, dtypes
from opconform.registry import ARRAY_API

from .dialect import ArrayApiDialect
from .inspection import choose_device, declared_dtypes, devices_of, has_views, version_of
from .ops import bindings
from .refusals import DTypeOutsideTheStandard


class ArrayApiAdapter(Adapter):
    """What differs between libraries is in the subclass that `adapter_for` makes."""

    xp: ClassVar[Any]
    device: ClassVar[Any]
    no_kernel = (rf"^{DTypeOutsideTheStandard.__name__}: ", r"^NotImplementedError: ")

    def __init__(self, device: str) -> None:
        super().__init__(device)
        self.version = version_of(self.xp)
        self.settings = {"array api": getattr(self.xp, "__array_api_version__", "not declared")}
        self._dtypes = {name: getattr(self.xp, name) for name in dtypes.ALL if hasattr(self.xp, name)}

    def devices(self) -> list[str]:
        return list(devices_of(self.xp))

    def to_tensor(self, array: Array) -> Any:
        place = {} if self.device is None else {"device": self.device}
        return self.xp.asarray(array, **place)

    def to_numpy(self, tensor: Any) -> Array:
        with suppress(AttributeError, BufferError, RuntimeError, TypeError, ValueError):
            return np.from_dlpack(tensor, device="cpu")
        return np.asarray(tensor)  # a NumPy scalar, or an array that cannot be exported as it lies

    def dtype_of(self, tensor: Any) -> str:
        names = (name for name, dtype in self._dtypes.items() if tensor.dtype == dtype)
        return next(names, None) or str(tensor.dtype).rpartition(".")[2]

    def to_dtype(self, name: str) -> Any:
        return getattr(self.xp, name)

    def fallback(self, outputs: Sequence[Any]) -> str | None:
        places = () if self.device is None else (getattr(output, "device", self.device) for output in outputs)
        return next((str(place) for place in places if place != self.device), None)

    def view(self, tensor: Any, view: View) -> Any:
        if view.permute:
            return self.xp.permute_dims(tensor, view.permute)
        return self.xp.broadcast_to(tensor, view.broadcast) if view.broadcast else tensor[(*(view.index or ()), ...)]


def adapter_for(module: str, device_name: str) -> type[Adapter]:
    """A device decides which dtypes there are, so the class is one device's."""
    xp = importlib.import_module(module)
    if not hasattr(xp, "asarray"):
        raise TypeError(f"{module} is no Array API namespace: it has no asarray")
    place, device = choose_device(xp, device_name)
    declared = declared_dtypes(xp, device)
    members = {
        "__module__": __name__,
        "name": f"{ARRAY_API}:{module}",
        "_dialect": ArrayApiDialect(module, place),
        "xp": xp,
        "device": device,
        "ops": bindings(xp, place),
        "lacks_dtypes": tuple(dtype for dtype in dtypes.ALL if dtype not in declared),
        "has_layouts": has_views(xp, device),
    }
    return type("Library", (ArrayApiAdapter,), members)
