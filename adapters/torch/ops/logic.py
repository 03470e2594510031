from opconform import native

from ..vocabulary import function

_TENSORS_ONLY = ("y-as-scalar",)

OPS = {
    "equal": function("eq", operator=lambda x, y: x == y),
    "not_equal": function("not_equal", operator=lambda x, y: x != y),
    "less": function("less", operator=lambda x, y: x < y),
    "less_equal": function("less_equal", operator=lambda x, y: x <= y),
    "greater": function("greater", operator=lambda x, y: x > y),
    "greater_equal": function("greater_equal", operator=lambda x, y: x >= y),
    "logical_and": function("logical_and", without=_TENSORS_ONLY),
    "logical_or": function("logical_or", without=_TENSORS_ONLY),
    "logical_xor": function("logical_xor", without=_TENSORS_ONLY),
    "logical_not": function("logical_not"),
    "where": native("torch.where", method=lambda condition, x, y: x.where(condition, y)),
}
