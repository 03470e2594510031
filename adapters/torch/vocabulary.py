"""What the bindings of several families share."""

import torch

from opconform import Binding, native
from opconform.binding import Call

TENSORS_ONLY = ("y-as-scalar",)


def function(name: str, without: tuple[str, ...] = (), **more: Call) -> Binding:
    """`torch.NAME`, which takes the spec's arguments as they are, with its method, in-place and `out=` forms."""
    methods = {"method": name, "inplace": f"{name}_"}
    forms = {form: f".{method}" for form, method in methods.items() if hasattr(torch.Tensor, method)}
    return native(f"torch.{name}", without=without, out=f"torch.{name}", **forms, **more)
