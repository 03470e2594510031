from opconform import native

OPS = {
    "add": native("jax.numpy.add", operator=lambda x, y: x + y),
    "multiply": native("jax.numpy.multiply", operator=lambda x, y: x * y),
    "divide": native("jax.numpy.divide", operator=lambda x, y: x / y),
    "floor_divide": native("jax.numpy.floor_divide", operator=lambda x, y: x // y),
    "maximum": native("jax.numpy.maximum"),
}
