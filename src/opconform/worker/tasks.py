"""Small tasks for `Backend.ask`. They run in the worker, which passes its adapter last."""

import pkgutil
import sys
from types import ModuleType

from opconform.adapter import Adapter


def call_aten(function: str, arguments: tuple[object, ...], adapter: Adapter) -> object:
    """A function of the torch adapter's `aten` module. It goes by name, since only a worker may import torch."""
    return pkgutil.resolve_name(f"opconform.adapters.torch.aten:{function}")(adapter, *arguments)


def loaded_files(_: Adapter) -> list[str]:
    """The files of all the modules that the adapter has brought into the worker."""
    modules = [module for module in sys.modules.copy().values() if isinstance(module, ModuleType)]
    return [file for module in modules if isinstance(file := vars(module).get("__file__"), str)]


def use_threads(count: int, adapter: Adapter) -> None:
    adapter._dialect.use_threads(count)
