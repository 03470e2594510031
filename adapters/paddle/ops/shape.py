import paddle

from opconform import native

OPS = {
    "reshape": native("paddle.reshape", method=".reshape"),
    "unflatten": native(
        "paddle.unflatten",
        method=".unflatten",
        layer=lambda x, axis, sizes: paddle.nn.Unflatten(axis, sizes)(x),
        keywords=lambda x, axis, sizes: paddle.unflatten(x=x, axis=axis, shape=sizes),
        aliases=lambda x, axis, sizes: paddle.unflatten(input=x, dim=axis, sizes=sizes),
    ),
}
