from typing import Any

import paddle

from opconform import composed, native


def scale_sub_region(x: Any, indices: Any, value: float) -> Any:
    box = [column.reshape([-1, 1, 1, 1]) for column in paddle.unstack(indices, 1)]
    c, h, w = (paddle.arange(1, length + 1, dtype=indices.dtype) for length in x.shape[1:])
    c, h = c[:, None, None], h[:, None]
    inside = (box[0] <= c) & (c <= box[1]) & (box[2] <= h) & (h <= box[3]) & (box[4] <= w) & (w <= box[5])
    return paddle.where(inside, x * paddle.full([], value, x.dtype), x)


OPS = {
    "take": native(
        lambda x, axis, indices: paddle.index_select(x, indices, axis),
        method=lambda x, axis, indices: x.index_select(indices, axis),
        gather=lambda x, axis, indices: paddle.gather(x, indices, axis),
    ),
    "scale_sub_region": composed(scale_sub_region),
}
