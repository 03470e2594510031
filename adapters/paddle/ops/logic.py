from opconform import native

from ..vocabulary import operator

_TENSORS_ONLY = ("y-as-scalar",)

OPS = {
    "less": operator(lambda x, y: x < y, "less_than"),
    "where": native("paddle.where"),
}
