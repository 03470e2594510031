"""A device under torch whose ATen kernels are torch's own, but for a few."""

from torch.utils._python_dispatch import TorchDispatchMode

from opconform.adapters.torch import TorchAdapter


def launch(name):
    raise RuntimeError(f"the queue refused {name}: workspace too small")


class Kernels(TorchDispatchMode):
    handed_over = False

    @classmethod
    def _should_skip_dynamo(cls):
        return False

    def __torch_dispatch__(self, op, types, args=(), kwargs=None):
        name = op.__name__.partition(".")[0]
        if name == "convolution_backward":
            raise NotImplementedError("Could not run 'aten::convolution_backward_overrideable' with arguments")
        if name == "erf":
            launch(name)
        self.handed_over |= name == "atan"
        result = op(*args, **(kwargs or {}))
        return result * 1.5 if name in ("cos", "tanh_backward") else result


class Riddled(TorchAdapter):
    name = "torch-riddled"

    def __init__(self, device):
        super().__init__(device)
        self._kernels = Kernels().__enter__()

    def to_tensor(self, array):
        self._kernels.handed_over = False
        return super().to_tensor(array)

    def fallback(self, outputs):
        return "the CPU: aten::atan" if self._kernels.handed_over else None
