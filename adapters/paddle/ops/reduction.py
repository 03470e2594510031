from typing import Any

import paddle

from opconform import Unsupported, native

from ..vocabulary import function, given


def std(x: Any, axis: Any, keepdims: bool, correction: float) -> Any:
    if correction not in (0, 1):
        raise Unsupported("paddle.std takes a correction of 0 or 1")
    return paddle.std(x, axis, unbiased=correction == 1, keepdim=keepdims)


OPS = {
    "sum": native(
        lambda x, axis, keepdims, dtype=None: paddle.sum(x, axis, dtype, keepdim=keepdims),
        method=lambda x, axis, keepdims, dtype=None: x.sum(axis, dtype, keepdim=keepdims),
    ),
    "nansum": native(lambda x, axis, keepdims, dtype=None: paddle.nansum(x, axis, dtype, keepdims)),
    "mean": native(
        lambda x, axis, keepdims, dtype=None: paddle.mean(x, axis, keepdims, **given(dtype=dtype)),
        method=lambda x, axis, keepdims, dtype=None: x.mean(axis, keepdims, **given(dtype=dtype)),
    ),
    "prod": native(
        lambda x, axis, keepdims, dtype=None: paddle.prod(x, axis, keepdims, dtype=dtype),
        method=lambda x, axis, keepdims, dtype=None: x.prod(axis, keepdims, dtype=dtype),
    ),
    "max": native("paddle.max", method=".max", amax="paddle.amax"),
    "min": native("paddle.min", method=".min", amin="paddle.amin"),
    "max_with_index": native("paddle.compat.max"),
    "min_with_index": native("paddle.compat.min"),
    "argmax": function("argmax"),
    "argmin": function("argmin"),
    "any": function("any"),
    "all": function("all"),
    "count_nonzero": function("count_nonzero"),
    "var": native(lambda x, axis, keepdims, correction: paddle.var(x, axis, keepdim=keepdims, correction=correction)),
    "std": native(std),
    "logsumexp": function("logsumexp"),
    "vector_norm": native(
        lambda x, axis, keepdims, ord, dtype=None: paddle.linalg.vector_norm(
            x, ord, axis, keepdims, **given(dtype=dtype)
        )
    ),
    "cumulative_sum": native(
        lambda x, axis, dtype=None: paddle.cumsum(x, axis, dtype=dtype),
        method=lambda x, axis, dtype=None: x.cumsum(axis, dtype=dtype),
        inplace=lambda x, axis, dtype=None: x.cumsum_(axis, dtype=dtype),
    ),
    "cumulative_prod": native(
        lambda x, axis, dtype=None: paddle.cumprod(x, axis, dtype=dtype),
        method=lambda x, axis, dtype=None: x.cumprod(axis, dtype=dtype),
        inplace=lambda x, axis, dtype=None: x.cumprod_(axis, dtype=dtype),
    ),
    "cumulative_max": native(lambda x, axis: paddle.cummax(x, axis)[0]),
    "cumulative_min": native(lambda x, axis: paddle.cummin(x, axis)[0]),
    "logcumsumexp": native(
        lambda x, axis, dtype=None: paddle.logcumsumexp(x, axis, dtype=dtype),
        method=lambda x, axis, dtype=None: x.logcumsumexp(axis, dtype=dtype),
    ),
}
