"""What the bindings of several families share."""

from typing import Any

import torch

from opconform import Binding, native
from opconform.binding import Call

TENSORS_ONLY = ("y-as-scalar",)


def given(**keywords: Any) -> dict[str, Any]:
    """Those that are not None, so that any other call is made as a user would make it."""
    return {name: value for name, value in keywords.items() if value is not None}


def function(name: str, without: tuple[str, ...] = (), **more: Call) -> Binding:
    """`torch.NAME`, which takes the spec's arguments as they are, with its method, in-place and `out=` forms."""
    methods = {"method": name, "inplace": f"{name}_"}
    forms = {form: f".{method}" for form, method in methods.items() if hasattr(torch.Tensor, method)}
    return native(f"torch.{name}", without=without, out=f"torch.{name}", **forms, **more)


def widened(x: Any) -> Any:
    """In float32 at least, for a composition that stands for one fused kernel."""
    return x if x.dtype == torch.float64 else x.float()


def from_the_front(axis: int, x: Any) -> int:
    """For an API that takes no negative axis. One that is out of range goes on as it is, for torch to judge."""
    return axis + len(x.shape) if -len(x.shape) <= axis < 0 else axis
