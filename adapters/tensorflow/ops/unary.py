from opconform import native

OPS = {
    "exp": native("tensorflow.exp"),
}
