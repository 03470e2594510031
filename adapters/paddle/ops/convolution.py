from opconform import native

OPS = {
    "conv2d": native("paddle.nn.functional.conv2d"),
}
