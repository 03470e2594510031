from opconform import native

OPS = {
    "astype": native("jax.numpy.astype", method=".astype"),
}
