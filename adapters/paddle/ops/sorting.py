import paddle

from opconform import native

from ..vocabulary import function

OPS = {
    "sort": function("sort"),
    "argsort": native(
        lambda x, axis, descending: paddle.argsort(x, axis, descending, stable=True),
        method=lambda x, axis, descending: x.argsort(axis, descending, stable=True),
    ),
    "top_k": native("paddle.topk", method=".topk"),
    "searchsorted": native(lambda sequence, values, side: paddle.searchsorted(sequence, values, side=side)),
    "unique": native(lambda x: paddle.unique(x, return_inverse=True, return_counts=True)),
    "bincount": native("paddle.bincount", method=".bincount"),
}
