from opconform import native

OPS = {
    "less": native("jax.numpy.less", operator=lambda x, y: x < y),
    "where": native("jax.numpy.where"),
}
