from opconform import native

# The functions of tf.bitwise take no booleans; the operators choose between them and the logical ones.
OPS = {
    "less": native("tensorflow.less", operator=lambda x, y: x < y),
    "where": native("tensorflow.where"),
}
