import paddle

from opconform import native

OPS = {
    "sum": native(
        lambda x, axis, keepdims: paddle.sum(x, axis, keepdim=keepdims),
        method=lambda x, axis, keepdims: x.sum(axis, keepdim=keepdims),
    ),
}
