from opconform import native

OPS = {
    "add": native("jax.numpy.add", operator=lambda x, y: x + y),
}
