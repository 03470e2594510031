"""torch's lazy device, `--device=lazy`. It runs each op that it lacks on the CPU, and says so only in a counter."""

from torch._lazy import metrics, sync_multi, ts_backend

from opconform.adapters.torch import TorchAdapter

ts_backend.init()


class LazyAdapter(TorchAdapter):
    name = "torch-lazy"
    modes, has_layouts, lacks_dtypes = ("eager",), False, ("uint16", "uint32", "uint64")

    def synchronize(self, outputs):
        self.on_cpu = [name for name in metrics.counter_names() if name.startswith("aten::")]
        metrics.reset()
        sync_multi(list(outputs), [])

    def fallback(self, outputs):
        return f"the CPU: {', '.join(self.on_cpu)}" if self.on_cpu else super().fallback(outputs)
