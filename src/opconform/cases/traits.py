"""The attributes of a call, in the classes on which kernels branch."""

from typing import Any

import numpy as np

from opconform.arguments import Args, as_sent, leaves
from opconform.draw import Tensor
from opconform.spec.model import SpecModel


def words(model: SpecModel, args: Args) -> list[str]:
    """The attributes that are a word, a flag, None, or one of a few choices."""
    return [
        f"{name}={value}"
        for name, value in as_sent(args, model.keywords).items()
        if (isinstance(value, str | bool | None) and model.args[name].kind != "seed")
        or model.args[name].kind == "choice"
    ]


def classes(model: SpecModel, args: Args) -> list[str]:
    sent = as_sent(args, model.keywords)
    return [f"{name}{trait}" for name in sent if (trait := _trait(model, name, sent[name]))]


def fine_classes(model: SpecModel, args: Args, each_axis: bool) -> list[str]:
    """Each of a spec's few choices is a class of its own here, and 0 is apart from 1 but in an axis.

    With `each_axis`, so is each value of an op's only axis at rank 3, which has an outer, a middle and an inner one.
    """
    has_one_axis = sum(is_axis(model, name) for name in args) == 1
    names_axis = each_axis and has_one_axis and [len(x.shape) for _, x in leaves(args, Tensor)][:1] == [3]

    def trait(name: str, value: Any) -> str:
        coarse = _trait(model, name, value)
        if model.args[name].kind == "choice":
            return f"={value}"
        if is_axis(model, name):
            return f"={value} of 3" if names_axis and not isinstance(value, tuple) else coarse
        return "=0" if coarse and set(integers(value)) == {0} else coarse

    return [f"{name}{fine}" for name, value in as_sent(args, model.keywords).items() if (fine := trait(name, value))]


def integers(value: Any) -> list[int]:
    if isinstance(value, tuple):
        return [number for item in value for number in integers(item)]
    return [value] if isinstance(value, int) else []


def is_axis(model: SpecModel, name: str) -> bool:
    return model.args[name].kind in ("axis", "axes") or name in ("axis", "axes")


def _trait(model: SpecModel, name: str, value: Any) -> str:
    kind = model.args[name]
    if kind.kind == "seed":
        return ""
    if isinstance(value, str | bool | None):
        return f"={value}"
    if isinstance(value, np.ndarray | Tensor | list):
        return " given" if kind.has_default else ""
    numbers = integers(value)
    # Elements and lengths are no attributes.
    if not numbers or kind.kind in ("scalar", "shape", "factors", "pads") or name.endswith("shape"):
        return ""
    if is_axis(model, name) and isinstance(value, tuple):
        return " a tuple"
    return "<0" if min(numbers) < 0 else ">1" if max(numbers) > 1 and not is_axis(model, name) else ">=0"
