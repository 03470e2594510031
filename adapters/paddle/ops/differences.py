import paddle

from opconform import native

OPS = {"diff": native(lambda x, axis, n, prepend, append: paddle.diff(x, n, axis, prepend, append))}
