"""The worker process: `python -m opconform.worker.serve SOCKET_FD PARENT_PID MODULE:CLASS DEVICE`."""

import ctypes
import faulthandler
import gc
import inspect
import os
import pkgutil
import signal
import socket
import sys
import warnings
from pathlib import Path

from opconform import source
from opconform.adapter import Adapter, NoSuchDevice
from opconform.worker.execute import Executor
from opconform.worker.protocol import Bound, CannotStart, Channel, Description, Request

_PR_SET_PDEATHSIG = 1


def serve(channel: Channel, target: str, device: str) -> None:
    try:
        kind = pkgutil.resolve_name(target)
        if not (isinstance(kind, type) and issubclass(kind, Adapter)):
            raise TypeError(f"{target} is not a subclass of opconform.Adapter")
        adapter = kind(device)
        channel.send(describe(adapter))
    except NoSuchDevice as error:
        return channel.send(CannotStart(f"has no device '{device}': {error}"))
    except ModuleNotFoundError as error:
        return channel.send(CannotStart(f"is not installed (no module '{error.name}')", error.name))
    except Exception as error:
        return channel.send(CannotStart(f"failed to start: {type(error).__name__}: {error}"))
    executor = Executor(adapter)
    gc.freeze()  # or each collection walks the million objects of the framework's modules
    while True:
        for message in channel.receive():
            channel.send(executor.execute(message) if isinstance(message, Request) else message(adapter))


def describe(adapter: Adapter) -> Description:
    lineage = [kind for kind in type(adapter).__mro__ if issubclass(kind, Adapter) and kind is not Adapter]
    # What is known of a framework's kernels excuses nothing in those that replace them.
    owners = [kind for kind in lineage if kind.kernels] or lineage
    folders = dict.fromkeys(Path(inspect.getfile(kind)).parent for kind in owners)
    known = [path for folder in folders for pattern in ("known.y*ml", "known/*.y*ml") for path in folder.glob(pattern)]
    return Description(
        name=vars(type(adapter)).get("name"),
        lineage=tuple(vars(kind)["name"] for kind in owners if "name" in vars(kind)),
        version=str(adapter.version),
        ops={
            op: Bound(source.describe(binding.call), binding.composed, tuple(binding.forms), binding.without)
            for op, binding in adapter.ops.items()
        },
        modes=adapter.modes,
        lacks_dtypes=adapter.lacks_dtypes,
        has_gradients=adapter.has_gradients,
        has_layouts=adapter.has_layouts,
        devices=tuple(adapter.devices()),
        settings={key: str(value) for key, value in adapter.settings.items()},
        hardware={key: str(value) for key, value in adapter.hardware.items()},
        script_template=next((str(path) for folder in folders for path in folder.glob("repro.jinja")), None),
        known_files=tuple(sorted(map(str, known))),
        profiles={name: tuple(allowances) for name, allowances in adapter.profiles.items()},
        is_kernel_library=bool(adapter.kernels),
    )


def use_profile(name: str, adapter: Adapter) -> Description:
    adapter.use_profile(name)
    return describe(adapter)


def _die_with(parent: int) -> None:
    """A worker that hangs in C never sees its socket close, so the kernel must end it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
    if os.getppid() != parent:
        sys.exit()


if __name__ == "__main__":
    descriptor, parent, target, device = sys.argv[1:]
    _die_with(int(parent))
    os.set_inheritable(int(descriptor), False)
    faulthandler.enable(all_threads=False)
    warnings.simplefilter("ignore")
    serve(Channel(socket.socket(fileno=int(descriptor))), target, device)
