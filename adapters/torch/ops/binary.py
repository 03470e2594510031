from opconform import native

from ..vocabulary import TENSORS_ONLY, function

OPS = {
    "add": function("add", operator=lambda x, y: x + y),
    "subtract": function("subtract", operator=lambda x, y: x - y),
    "multiply": function("multiply", operator=lambda x, y: x * y),
    "divide": function("divide", operator=lambda x, y: x / y),
    "floor_divide": function("floor_divide", operator=lambda x, y: x // y),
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
}
