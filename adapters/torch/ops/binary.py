from typing import Any

import torch

from opconform import native

from ..vocabulary import TENSORS_ONLY, function, given


def floor_divide(x: Any, y: Any, rounding_mode: str | None = None, **out: Any) -> Any:
    if rounding_mode is None:
        return torch.floor_divide(x, y, **out)
    return torch.div(x, y, rounding_mode=rounding_mode, **out)


OPS = {
    "add": native(
        lambda x, y, alpha=None, x_dtype=None: torch.add(x, y, **given(alpha=alpha)),
        out=lambda x, y, out, alpha=None, x_dtype=None: torch.add(x, y, **given(alpha=alpha), out=out),
        method=lambda x, y, alpha=None, x_dtype=None: x.add(y, **given(alpha=alpha)),
        inplace=lambda x, y, alpha=None, x_dtype=None: x.add_(y, **given(alpha=alpha)),
        operator=lambda x, y, x_dtype=None: x + y,
    ),
    "subtract": native(
        lambda x, y, alpha=None: torch.subtract(x, y, **given(alpha=alpha)),
        out=lambda x, y, out, alpha=None: torch.subtract(x, y, **given(alpha=alpha), out=out),
        method=lambda x, y, alpha=None: x.subtract(y, **given(alpha=alpha)),
        inplace=lambda x, y, alpha=None: x.subtract_(y, **given(alpha=alpha)),
        operator=lambda x, y: x - y,
    ),
    "multiply": native(
        lambda x, y, x_dtype=None: torch.multiply(x, y),
        out=lambda x, y, out, x_dtype=None: torch.multiply(x, y, out=out),
        method=lambda x, y, x_dtype=None: x.multiply(y),
        inplace=lambda x, y, x_dtype=None: x.multiply_(y),
        operator=lambda x, y, x_dtype=None: x * y,
    ),
    "divide": native(
        lambda x, y, rounding_mode=None: torch.divide(x, y, **given(rounding_mode=rounding_mode)),
        out=lambda x, y, out, rounding_mode=None: torch.divide(x, y, **given(rounding_mode=rounding_mode), out=out),
        method=lambda x, y, rounding_mode=None: x.divide(y, **given(rounding_mode=rounding_mode)),
        inplace=lambda x, y, rounding_mode=None: x.divide_(y, **given(rounding_mode=rounding_mode)),
        operator=lambda x, y: x / y,
    ),
    "floor_divide": native(
        floor_divide,
        out=floor_divide,
        method=".floor_divide",
        inplace=".floor_divide_",
        operator=lambda x, y: x // y,
    ),
    "remainder": function("remainder", operator=lambda x, y: x % y),
    "fmod": function("fmod"),
    "pow": function("pow", operator=lambda x, y: x**y),
    "maximum": function("maximum", without=TENSORS_ONLY),
    "minimum": function("minimum", without=TENSORS_ONLY),
    "atan2": function("atan2", without=TENSORS_ONLY),
    "hypot": function("hypot", without=TENSORS_ONLY),
    "copysign": function("copysign"),
    "logaddexp": function("logaddexp", without=TENSORS_ONLY),
    "nextafter": function("nextafter", without=TENSORS_ONLY),
    "xlogy": function("xlogy"),
    "clip": function("clamp"),
    "lerp": function("lerp"),
    "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
    "fmax": function("fmax", without=TENSORS_ONLY),
    "fmin": function("fmin", without=TENSORS_ONLY),
    "heaviside": function("heaviside", without=TENSORS_ONLY),
    "ldexp": function("ldexp"),
    "gcd": function("gcd"),
}
