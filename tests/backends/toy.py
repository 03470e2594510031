"""Backends on NumPy, right and wrong, for tests that need a real worker but no framework."""

import ctypes
import itertools
import os
import sys
import time
from pathlib import Path

import numpy as np

from opconform import Adapter, NoSuchDevice, Unsupported, native

np.seterr(all="ignore")


def add(x, y, alpha=None, x_dtype=None):
    return np.add(x, y if alpha is None else y * np.array(alpha).astype(y.dtype))


class Right(Adapter):
    version = "1.2"
    ops = {  # noqa: RUF012
        "add": native(add, without=["y-as-scalar"]),  # a Python float widens bfloat16 in NumPy
        "exp": native(np.exp),
        "reshape": native(np.reshape),
    }

    def __init__(self, device):
        super().__init__(device)
        if device != "cpu":
            raise NoSuchDevice("NumPy has the CPU alone")

    def to_tensor(self, array):
        return array

    def to_numpy(self, tensor):
        return tensor

    def dtype_of(self, tensor):
        return tensor.dtype.name


def with_add(add):
    return type("Toy", (Right,), {"name": "toy", "ops": Right.ops | {"add": native(add)}})


def on_one_case(misbehave):
    """Of add's declared cases, only `special-values` has four elements."""
    return with_add(lambda x, y: misbehave() if x.shape == (4,) else x + y)


def segfault(*_):
    print("last words of the kernel", file=sys.stderr)
    ctypes.string_at(0)


def hang():
    Path("worker.pid").write_text(str(os.getpid()))
    ctypes.PyDLL(None).sleep(600)  # in C, holding the GIL


def wrong_tail(x, y):
    out = np.array(x + y)
    if out.size > 16:
        out.flat[out.size // 16 * 16 :] = 0
    return out


def drops_nan(x, y):
    return np.nan_to_num(x + y, nan=0, posinf=np.inf, neginf=-np.inf)


def overwrites(x, y):
    out = x + y
    y[...] = 5
    return out


def wrong_on_rare_shapes(x, y):
    """No declared or swept case has these axes."""
    return x + y + 1 if x.ndim > 1 and (x.shape[0], x.shape[-1]) == (1, 4) else x + y


def chatty(x, y):
    print("noise from the backend")
    return x + y


def exhausts_memory():
    return np.ones(2**55)


class DiesAlways(Right):
    ops = dict.fromkeys(Right.ops, native(segfault))


class DiesAtStart(Right):
    def __init__(self, device):
        segfault()


class Slow(Right):
    def to_tensor(self, array):
        time.sleep(0.02)
        return array


class HangsAtStart(Right):
    def __init__(self, device):
        hang()


class TwoDevices(Right):
    """Notes which xdist worker calls which device."""

    def __init__(self, device):
        super().__init__("cpu")
        self.device = device

    def synchronize(self, outputs):
        with Path(f"calls-of-{os.environ['PYTEST_XDIST_WORKER']}").open("a") as calls:
            print(self.device, file=calls)


def corrupts(x, y):
    """The call with four elements survives, and kills the next."""
    if corrupts.is_corrupt:
        segfault()
    corrupts.is_corrupt = x.shape == (4,)
    return x + y


corrupts.is_corrupt = False

Corrupts = with_add(corrupts)
Segfaults = on_one_case(segfault)
Aborts = on_one_case(os.abort)
Exits = on_one_case(lambda: sys.exit(3))
Hangs = on_one_case(hang)
_calls = itertools.count(1)
ReturnsText = on_one_case(lambda: "no tensor")
ExhaustsMemory = on_one_case(exhausts_memory)
AddAlwaysDies = with_add(segfault)
DiesWhenLong = with_add(lambda x, y: segfault() if np.size(x + y) >= 1000 else x + y)
Chatty = with_add(chatty)
WrongTail = with_add(wrong_tail)
DropsNan = with_add(drops_nan)
DropsNanAndTail = with_add(lambda x, y: wrong_tail(drops_nan(x, y), np.float32(-0.0)))
Overwrites = with_add(overwrites)
WrongOnRareShapes = with_add(wrong_on_rare_shapes)
AcceptsAnything = with_add(lambda x, y: x if x.dtype == y.dtype else x + y)
LacksFunction = with_add("numpy.add_in_a_later_release")
LacksKeyword = with_add(lambda x, y: np.add(x, y, alias_in_a_later_release=True))
Subtracts = with_add(np.subtract)
SubtractsInItsThirdCall = with_add(lambda x, y: x - y if next(_calls) == 3 else x + y)
SubtractsWithWrongTail = with_add(lambda x, y: wrong_tail(x, -y))


def _refuses(x):
    raise Unsupported("this API has no exp")


class WrapsErrors(Right):
    """Its compiler raises an error of its own, which quotes the binding's."""

    modes = ("eager", "graph")
    ops = {"exp": _refuses}  # noqa: RUF012

    def compile(self, mode, function):
        def compiled(*inputs):
            try:
                return function(*inputs)
            except Exception as error:
                raise RuntimeError(f"cannot trace past {error!r}") from None

        return compiled
