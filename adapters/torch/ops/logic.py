from opconform import native

from ..vocabulary import function

_TENSORS_ONLY = ("y-as-scalar",)

OPS = {
    "less": function("less", operator=lambda x, y: x < y),
    "where": native("torch.where", method=lambda condition, x, y: x.where(condition, y)),
}
