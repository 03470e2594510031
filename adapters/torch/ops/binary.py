
from ..vocabulary import function

_TENSORS_ONLY = ("y-as-scalar",)

OPS = {
    "add": function("add", operator=lambda x, y: x + y),
    "multiply": function("multiply", operator=lambda x, y: x * y),
    "divide": function("divide", operator=lambda x, y: x / y),
    "floor_divide": function("floor_divide", operator=lambda x, y: x // y),
    "maximum": function("maximum", without=_TENSORS_ONLY),
}
