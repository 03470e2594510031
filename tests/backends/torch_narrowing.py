"""Subclasses of the torch adapter, which do or do not inherit its narrow dtypes."""

from opconform.adapters.torch import TorchAdapter


class OnItsOwnDevice(TorchAdapter):
    def __init__(self, device):
        super().__init__("cpu")


class Converting(TorchAdapter):
    def to_tensor(self, array):
        return super().to_tensor(array)


class ConvertingAndOptedIn(Converting):
    narrow_dtypes = ("float8_e5m2",)
