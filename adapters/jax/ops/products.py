from opconform import composed, native

OPS = {
    "matmul": native("jax.numpy.matmul", operator=lambda a, b: a @ b),
    "linear": composed(lambda x, weight, bias: x @ weight.T if bias is None else x @ weight.T + bias),
}
