from opconform import native

# The functions of tf.bitwise take no booleans; the operators choose between them and the logical ones.
OPS = {
    "equal": native("tensorflow.equal", operator=lambda x, y: x == y),
    "not_equal": native("tensorflow.not_equal", operator=lambda x, y: x != y),
    "less": native("tensorflow.less", operator=lambda x, y: x < y),
    "less_equal": native("tensorflow.less_equal", operator=lambda x, y: x <= y),
    "greater": native("tensorflow.greater", operator=lambda x, y: x > y),
    "greater_equal": native("tensorflow.greater_equal", operator=lambda x, y: x >= y),
    "logical_and": native("tensorflow.logical_and"),
    "logical_or": native("tensorflow.logical_or"),
    "logical_xor": native("tensorflow.math.logical_xor"),
    "logical_not": native("tensorflow.logical_not"),
    "where": native("tensorflow.where"),
}
