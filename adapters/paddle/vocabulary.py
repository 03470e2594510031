"""What the bindings of several families share."""

from typing import Any

import paddle

from opconform import Binding, Unsupported, native
from opconform.binding import Call

TENSORS_ONLY = ("y-as-scalar",)


def given(**keywords: Any) -> dict[str, Any]:
    """Those that are not None, so that any other call is made as a user would make it."""
    return {name: value for name, value in keywords.items() if value is not None}


def known_lengths(lengths: list[int]) -> list[int]:
    """For a composition that computes with them. In the dynamic mode Paddle gives -1 for an unknown one."""
    if -1 in lengths:
        raise Unsupported("this composition must know its lengths")
    return lengths


def widened(x: Any) -> Any:
    """In float32 at least, for a composition that stands for one fused kernel."""
    return x if x.dtype == paddle.float64 else x.astype("float32")


def function(name: str, without: tuple[str, ...] = (), **more: Call) -> Binding:
    """`paddle.NAME`, which takes the spec's arguments as they are, with its method and in-place forms."""
    methods = {"method": name, "inplace": f"{name}_"}
    forms = {form: f".{method}" for form, method in methods.items() if hasattr(paddle.Tensor, method)}
    return native(f"paddle.{name}", without=without, **forms, **more)


def operator(call: Call, name: str) -> Binding:
    """An operator, which alone takes Python numbers too, with `paddle.NAME` and its methods as forms."""
    return native(call, without=(), function=f"paddle.{name}", **function(name).forms)
