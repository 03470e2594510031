from opconform import native

OPS = {
    "equal": native("jax.numpy.equal", operator=lambda x, y: x == y),
    "not_equal": native("jax.numpy.not_equal", operator=lambda x, y: x != y),
    "less": native("jax.numpy.less", operator=lambda x, y: x < y),
    "less_equal": native("jax.numpy.less_equal", operator=lambda x, y: x <= y),
    "greater": native("jax.numpy.greater", operator=lambda x, y: x > y),
    "greater_equal": native("jax.numpy.greater_equal", operator=lambda x, y: x >= y),
    "logical_and": native("jax.numpy.logical_and"),
    "logical_or": native("jax.numpy.logical_or"),
    "logical_xor": native("jax.numpy.logical_xor"),
    "logical_not": native("jax.numpy.logical_not"),
    "where": native("jax.numpy.where"),
}
