from opconform import native

from ..vocabulary import function

_TENSORS_ONLY = ("y-as-scalar",)

OPS = {
    "add": function("add", operator=lambda x, y: x + y),
    "subtract": function("subtract", operator=lambda x, y: x - y),
    "multiply": function("multiply", operator=lambda x, y: x * y),
    "divide": function("divide", operator=lambda x, y: x / y),
    "floor_divide": function("floor_divide", operator=lambda x, y: x // y),
    "remainder": function("remainder", operator=lambda x, y: x % y),
    "fmod": function("fmod"),
    "pow": function("pow", operator=lambda x, y: x**y),
    "maximum": function("maximum", without=_TENSORS_ONLY),
    "minimum": function("minimum", without=_TENSORS_ONLY),
    "atan2": function("atan2", without=_TENSORS_ONLY),
    "hypot": function("hypot", without=_TENSORS_ONLY),
    "copysign": function("copysign"),
    "logaddexp": function("logaddexp", without=_TENSORS_ONLY),
    "nextafter": function("nextafter", without=_TENSORS_ONLY),
    "xlogy": function("xlogy"),
    "clip": function("clamp"),
    "lerp": function("lerp"),
    "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
}
