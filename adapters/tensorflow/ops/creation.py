from opconform import native

OPS = {
    "astype": native("tensorflow.cast"),
}
