from opconform import native

OPS = {
    "add": native("paddle.add", method=".add", inplace=".add_", operator=lambda x, y: x + y, without=["y-as-scalar"]),
}
