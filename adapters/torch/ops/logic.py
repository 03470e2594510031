from opconform import native

from ..vocabulary import TENSORS_ONLY, function

OPS = {
    "equal": function("eq", operator=lambda x, y: x == y),
    "not_equal": function("not_equal", operator=lambda x, y: x != y),
    "less": function("less", operator=lambda x, y: x < y),
    "less_equal": function("less_equal", operator=lambda x, y: x <= y),
    "greater": function("greater", operator=lambda x, y: x > y),
    "greater_equal": function("greater_equal", operator=lambda x, y: x >= y),
    "isnan": native("torch.isnan", method=".isnan"),
    "isinf": native("torch.isinf", method=".isinf"),
    "isfinite": native("torch.isfinite", method=".isfinite"),
    "signbit": function("signbit"),
    "logical_and": function("logical_and", without=TENSORS_ONLY),
    "logical_or": function("logical_or", without=TENSORS_ONLY),
    "logical_xor": function("logical_xor", without=TENSORS_ONLY),
    "logical_not": function("logical_not"),
    "bitwise_and": function("bitwise_and", operator=lambda x, y: x & y),
    "bitwise_or": function("bitwise_or", operator=lambda x, y: x | y),
    "bitwise_xor": function("bitwise_xor", operator=lambda x, y: x ^ y),
    "bitwise_invert": function("bitwise_not", operator=lambda x: ~x),
    "bitwise_left_shift": function("bitwise_left_shift", operator=lambda x, y: x << y),
    "bitwise_right_shift": function("bitwise_right_shift", operator=lambda x, y: x >> y),
    "where": native("torch.where", method=lambda condition, x, y: x.where(condition, y)),
    "isclose": native("torch.isclose", method=".isclose"),
}
