"""What the bindings of several families share."""

import paddle

from opconform import Binding, native


def function(name: str, without: tuple[str, ...] = ()) -> Binding:
    """`paddle.NAME`, which takes the spec's arguments as they are, with its method and in-place forms."""
    methods = {"method": name, "inplace": f"{name}_"}
    forms = {form: f".{method}" for form, method in methods.items() if hasattr(paddle.Tensor, method)}
    return native(f"paddle.{name}", without=without, **forms)
