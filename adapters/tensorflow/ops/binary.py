from opconform import native

OPS = {
    "add": native("tensorflow.add", operator=lambda x, y: x + y),
}
