from opconform import native

OPS = {
    "astype": native("paddle.cast", method=".astype"),
}
