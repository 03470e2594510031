from opconform import native

OPS = {
    "sum": native("tensorflow.reduce_sum"),
}
