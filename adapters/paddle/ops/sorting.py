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
    "searchsorted": native(
        lambda sequence, values, side, sorter=None: paddle.searchsorted(sequence, values, side=side, sorter=sorter)
    ),
    "isin": native(lambda x, y, invert: paddle.isin(x, y, invert=invert), without=["y-as-scalar"]),
    "unique": native(
        lambda x, may_flatten=False, axis=None: paddle.unique(x, return_inverse=True, return_counts=True, axis=axis)
    ),
    "bincount": native("paddle.bincount", method=".bincount"),
}
