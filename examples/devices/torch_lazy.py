"""torch's lazy device, `--device=lazy`. It runs each op that it lacks on the CPU, which shows as `fallback`."""

from torch._lazy import sync_multi, ts_backend

from opconform.adapters.torch import TorchAdapter

ts_backend.init()


class LazyAdapter(TorchAdapter):
    name = "torch-lazy"
    modes, has_layouts, lacks_dtypes = ("eager",), False, ("uint16", "uint32", "uint64")

    def synchronize(self, outputs):
        sync_multi(list(outputs), [])
