import paddle

from opconform import native

from ..vocabulary import function

OPS = {
    "sort": function("sort"),
    "argsort": native(
        lambda x, axis, descending: paddle.argsort(x, axis, descending, stable=True),
        method=lambda x, axis, descending: x.argsort(axis, descending, stable=True),
    ),
}
