"""Small backends on NumPy, each with one trait or one fault."""

import os
import subprocess
import time

import numpy as np

from opconform import Adapter, Allowance, NoSuchDevice, native


class Plain(Adapter):
    name = "plain"
    ops = {"add": native(np.add), "exp": native(np.exp), "matmul": native(np.matmul)}  # noqa: RUF012
    lacks_dtypes = "bfloat16"

    def __init__(self, device):
        super().__init__(device)
        if device not in self.devices():
            raise NoSuchDevice("only cpu and npu")
        self.version, self.device = "1.4", device
        self.hardware = {"device": "NPU <One>", "driver": 7}

    def devices(self):
        return ["cpu", "npu"]

    def to_tensor(self, array):
        return array

    def to_numpy(self, tensor):
        return np.asarray(tensor)

    def dtype_of(self, tensor):
        return tensor.dtype.name

    def fallback(self, outputs):
        return None


class Narrow(Plain):
    name = "narrow"
    lacks_dtypes = ("float64", "int64", "complex")


class NoCpu(Plain):
    name = "no-cpu"

    def devices(self):
        return ["npu"]


def drops_nan(x):
    return np.where(np.isnan(x), x.dtype.type(1), np.exp(x))


def skips_the_tail(x):
    out = np.array(np.exp(x))
    out.flat[1000:] = 7
    return out


def refuses_empty(x, y):
    if not x.size * y.size:
        raise ValueError(f"cannot launch an empty grid for {x.shape}")
    return x + y


class Faulty(Plain):
    name = "faulty"
    ops = {"exp": drops_nan, "add": refuses_empty}  # noqa: RUF012


class TwoFaults(Plain):
    """NaN is lost on every device, and the tail on the NPU alone."""

    name = "two-faults"

    def __init__(self, device):
        super().__init__(device)
        exp = skips_the_tail if device == "npu" else np.exp
        self.ops = {"exp": native(lambda x: np.where(np.isnan(x), x.dtype.type(1), exp(x)))}


class Poisonable(Plain):
    """As CUDA does: the failure shows only at the next wait, and from then on all work fails."""

    name = "poisonable"
    asserted = False

    def __init__(self, device):
        super().__init__(device)
        self.ops = {"exp": native(self.exp)}
        with open("starts", "a") as starts:  # noqa: PTH123
            print(os.getpid(), file=starts)

    def exp(self, x):
        self.asserted |= x.shape == (3, 5)
        return np.exp(x)

    def synchronize(self, outputs):
        if self.asserted:
            raise RuntimeError("device-side assert triggered")


def wait_for_a_compiler(x, env=None):
    """It leaves the worker's process group or, with an `env`, drops the worker's variables."""
    script = "echo $$ >> compilers; exec /bin/sleep 60"
    subprocess.run(["/bin/sh", "-c", script], env=env, start_new_session=env is None, check=False)


class Forking(Poisonable):
    forks_on = "cpu"

    def __init__(self, device):
        super().__init__(device)
        self.ops |= {"log": native(lambda x: os.abort()), "sin": native(lambda x: time.sleep(60))}
        self.ops |= {"cos": native(wait_for_a_compiler), "tan": native(lambda x: wait_for_a_compiler(x, env={}))}
        with open("parents", "a") as parents:  # noqa: PTH123
            print(os.getppid(), file=parents)


class ForkingsHeir(Forking):
    pass


class Capped(Plain):
    def cap_memory(self, size):
        with open("caps", "a") as caps:  # noqa: PTH123
            print(size, file=caps)


def truncated(x, bits):
    return (x.view(np.int32) & -(1 << (23 - bits))).view(np.float32)


class TensorCores(Plain):
    name = "tensor-cores"
    bits = 10
    profiles = {  # noqa: RUF012
        "tf32": [Allowance(ops="matmul", of_terms=2**-9, source="manual, 4.2")],
        "fast-math": [Allowance(ops="ex*", ulp=300, source="manual, 4.3")],
    }

    def __init__(self, device):
        super().__init__(device)
        self.ops = {
            "matmul": native(lambda a, b: truncated(a, self.bits) @ truncated(b, self.bits)),
            "exp": native(lambda x: truncated(np.asarray(np.exp(x)), self.bits + 5)),
        }

    def use_profile(self, name):
        self.settings["mode"] = name


class BrainFloatCores(TensorCores):
    name = "bfloat-cores"
    bits = 7


class Mistaken(Plain):
    """One of each mistake that the doctor looks for."""

    name = "mistaken"
    has_gradients = True
    no_kernel = ("could not be broadcast",)
    ops = {  # noqa: RUF012
        "add": np.add,
        "exp": lambda x: np.exp(x) if x.dtype != "float16" else int("no half kernel"),
        "matmul": lambda a: a,
        "pad": "numpy.padd",
        "resahpe": np.reshape,
    }
    fallback = Adapter.fallback

    def __init__(self, device):
        super().__init__("cpu")

    def to_tensor(self, array):
        if array.dtype == "int64":
            return array.astype(float).astype("int64")
        if array.dtype == "int8":
            return np.atleast_1d(array)
        return array.astype("float32") if array.dtype == "float64" else array


def wraps_its_axis(x, axis, keepdims):
    return np.sum(x, axis % x.ndim if isinstance(axis, int) and x.ndim else axis, keepdims=keepdims)


class Unwary(Plain):
    """Its sum wraps an axis that is out of range, and its exp gives the wrong shape to one long vector."""

    name = "unwary"
    ops = {  # noqa: RUF012
        "sum": native(wraps_its_axis),
        "exp": native(lambda x: np.exp(x)[1:] if x.shape == (4127,) else np.exp(x)),
    }
