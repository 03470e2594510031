from opconform import native

OPS = {
    "exp": native("jax.numpy.exp"),
}
