"""The worker process: `python -m opconform.worker.serve CHANNEL LIFELINE PARENT MODULE:CLASS DEVICE [guarded]`."""

import faulthandler
import gc
import os
import pkgutil
import sys
import warnings
from dataclasses import replace

from opconform import registry
from opconform.adapter import Adapter, NoSuchDevice
from opconform.worker import caches, forking
from opconform.worker.describe import describe, narrow_dtypes_of
from opconform.worker.execute import Executor
from opconform.worker.guard import GuardedExecutor
from opconform.worker.protocol import CannotStart, Channel
from opconform.worker.request import Request


def serve(channel: Channel, lifeline: Channel, target: str, device: str, is_guarded: bool) -> None:
    cache_places = caches.current()
    gc.disable()  # loading a framework makes a million objects, and no garbage
    try:
        kind = _adapter_class(target, device)
        if not (isinstance(kind, type) and issubclass(kind, Adapter)):
            raise TypeError(f"{target} is not a subclass of opconform.Adapter")
        if forks := sys.platform == "linux" and device.partition(":")[0] in kind.forks_on:
            forking.go_on_in_forks(channel, lifeline)
        adapter = kind(device)
        adapter.narrow_dtypes = narrow_dtypes_of(adapter, device)
        os.environ.update(cache_places)  # whatever a plug-in has made of them
        channel.send(replace(describe(adapter, device), fork=os.getpid() if forks else None))
    except NoSuchDevice as error:
        return channel.send(CannotStart(f"has no device '{device}': {error}"))
    except ModuleNotFoundError as error:
        return channel.send(CannotStart(f"is not installed (no module '{error.name}')", error.name))
    except Exception as error:
        return channel.send(CannotStart(f"failed to start: {type(error).__name__}: {error}"))
    executor = GuardedExecutor(adapter) if is_guarded else Executor(adapter)
    gc.freeze()  # or each collection walks them all
    gc.enable()
    while True:
        for message in channel.receive():
            channel.send(executor.execute(message) if isinstance(message, Request) else message(adapter))


def _adapter_class(target: str, device: str) -> object:
    if module := registry.array_api_module(target):
        return pkgutil.resolve_name("opconform.adapters.array_api:adapter_for")(module, device)
    return pkgutil.resolve_name(target)


if __name__ == "__main__":
    channel, lifeline, parent, target, device, *guarded = sys.argv[1:]
    forking.die_with(int(parent))
    faulthandler.enable(all_threads=False)
    warnings.simplefilter("ignore")
    serve(forking.private(int(channel)), forking.private(int(lifeline)), target, device, bool(guarded))
