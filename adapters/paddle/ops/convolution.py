from opconform import native

OPS = {
    "conv1d": native("paddle.nn.functional.conv1d"),
    "conv2d": native("paddle.nn.functional.conv2d"),
    "conv3d": native("paddle.nn.functional.conv3d"),
    "conv_transpose2d": native("paddle.nn.functional.conv2d_transpose"),
}
