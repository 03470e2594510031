from opconform import native

# The functions of tf.bitwise take no booleans; the operators choose between them and the logical ones.
OPS = {
    "equal": native("tensorflow.equal", operator=lambda x, y: x == y),
    "not_equal": native("tensorflow.not_equal", operator=lambda x, y: x != y),
    "less": native("tensorflow.less", operator=lambda x, y: x < y),
    "less_equal": native("tensorflow.less_equal", operator=lambda x, y: x <= y),
    "greater": native("tensorflow.greater", operator=lambda x, y: x > y),
    "greater_equal": native("tensorflow.greater_equal", operator=lambda x, y: x >= y),
    "isnan": native("tensorflow.math.is_nan"),
    "isinf": native("tensorflow.math.is_inf"),
    "isfinite": native("tensorflow.math.is_finite"),
    "signbit": native("tensorflow.experimental.numpy.signbit"),
    "logical_and": native("tensorflow.logical_and"),
    "logical_or": native("tensorflow.logical_or"),
    "logical_xor": native("tensorflow.math.logical_xor"),
    "logical_not": native("tensorflow.logical_not"),
    "bitwise_and": native(lambda x, y: x & y),
    "bitwise_or": native(lambda x, y: x | y),
    "bitwise_xor": native(lambda x, y: x ^ y),
    "bitwise_invert": native(lambda x: ~x),
    "bitwise_left_shift": native("tensorflow.bitwise.left_shift"),
    "bitwise_right_shift": native("tensorflow.bitwise.right_shift"),
    "where": native("tensorflow.where"),
    "isclose": native("tensorflow.experimental.numpy.isclose"),
}
