from opconform import native

from ..vocabulary import TENSORS_ONLY, function, operator

OPS = {
    "equal": operator(lambda x, y: x == y, "equal"),
    "not_equal": operator(lambda x, y: x != y, "not_equal"),
    "less": operator(lambda x, y: x < y, "less_than"),
    "less_equal": operator(lambda x, y: x <= y, "less_equal"),
    "greater": operator(lambda x, y: x > y, "greater_than"),
    "greater_equal": operator(lambda x, y: x >= y, "greater_equal"),
    "isnan": function("isnan"),
    "isinf": function("isinf"),
    "isfinite": function("isfinite"),
    "signbit": function("signbit"),
    "logical_and": function("logical_and", without=TENSORS_ONLY),
    "logical_or": function("logical_or", without=TENSORS_ONLY),
    "logical_xor": function("logical_xor", without=TENSORS_ONLY),
    "logical_not": function("logical_not"),
    "bitwise_and": function("bitwise_and", without=TENSORS_ONLY, operator=lambda x, y: x & y),
    "bitwise_or": function("bitwise_or", without=TENSORS_ONLY, operator=lambda x, y: x | y),
    "bitwise_xor": function("bitwise_xor", without=TENSORS_ONLY, operator=lambda x, y: x ^ y),
    "bitwise_invert": function("bitwise_invert", operator=lambda x: ~x),
    "bitwise_left_shift": operator(lambda x, y: x << y, "bitwise_left_shift"),
    "bitwise_right_shift": operator(lambda x, y: x >> y, "bitwise_right_shift"),
    "where": native("paddle.where"),
    "isclose": function("isclose"),
}
