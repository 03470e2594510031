"""The attributes of a call, in the classes on which kernels branch."""

import itertools
from typing import Any

import numpy as np

from opconform.arguments import Args
from opconform.draw import Tensor
from opconform.spec.model import SpecModel


def words(model: SpecModel, args: Args) -> list[str]:
    """The attributes that are a word, a flag, None, or one of a few choices."""
    return [
        f"{name}={value}"
        for name, value in args.items()
        if isinstance(value, str | bool | None) or model.args[name].kind == "choice"
    ]


def pairs(model: SpecModel, args: Args) -> list[str]:
    traits = [f"{name}{trait}" for name in args if (trait := _trait(model, name, args[name]))]
    return [" and ".join(pair) for pair in itertools.combinations(traits, 2)]


def integers(value: Any) -> list[int]:
    if isinstance(value, tuple):
        return [number for item in value for number in integers(item)]
    return [value] if isinstance(value, int) else []


def is_axis(model: SpecModel, name: str) -> bool:
    return model.args[name].kind in ("axis", "axes") or name in ("axis", "axes")


def _trait(model: SpecModel, name: str, value: Any) -> str:
    kind = model.args[name]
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
