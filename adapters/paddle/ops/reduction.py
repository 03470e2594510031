from typing import Any

import paddle

from opconform import Unsupported, native

from ..vocabulary import function


def std(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction not in (0, 1):
        raise Unsupported("paddle.std takes a correction of 0 or 1")
    return paddle.std(x, axis, unbiased=correction == 1, keepdim=keepdims)


OPS = {
    "sum": native(
        lambda x, axis, keepdims: paddle.sum(x, axis, keepdim=keepdims),
        method=lambda x, axis, keepdims: x.sum(axis, keepdim=keepdims),
    ),
    "mean": function("mean"),
    "prod": function("prod"),
    "max": native("paddle.max", method=".max", amax="paddle.amax"),
    "min": native("paddle.min", method=".min", amin="paddle.amin"),
    "argmax": function("argmax"),
    "argmin": function("argmin"),
    "any": function("any"),
    "all": function("all"),
    "count_nonzero": function("count_nonzero"),
    "var": native(lambda x, axis, keepdims, correction: paddle.var(x, axis, keepdim=keepdims, correction=correction)),
    "std": native(std),
    "logsumexp": function("logsumexp"),
    "vector_norm": native(lambda x, axis, keepdims, ord: paddle.linalg.vector_norm(x, ord, axis, keepdims)),
    "cumulative_sum": function("cumsum"),
    "cumulative_prod": function("cumprod"),
    "logcumsumexp": function("logcumsumexp"),
}
