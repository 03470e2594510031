from opconform import native

OPS = {
    "matmul": native("jax.numpy.matmul", operator=lambda a, b: a @ b),
}
