from typing import Any

import paddle

from opconform import native


def median(x: Any, axis: int | None, keepdims: bool, midpoint: bool = False) -> Any:
    found = paddle.median(x, axis, keepdims, "avg" if midpoint else "min")
    return found if midpoint or axis is None else found[0]


OPS = {
    "median": native(median),
    "quantile": native("paddle.quantile", method=".quantile"),
    "histogram": native("paddle.histogram"),
}
