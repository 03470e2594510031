"""The stock adapters, with an op that is right only while a graph is being traced.

Each class is made on demand, so that a worker loads one framework alone.
"""

from opconform import native


def torch():
    import torch

    from opconform.adapters.torch import TorchAdapter

    return TorchAdapter, torch.exp, lambda x: torch.compiler.is_compiling()


def paddle():
    import paddle

    from opconform.adapters.paddle import PaddleAdapter

    return PaddleAdapter, paddle.exp, lambda x: isinstance(x, paddle.pir.Value)


def jax():
    import jax

    from opconform.adapters.jax import JaxAdapter

    return JaxAdapter, jax.numpy.exp, lambda x: isinstance(x, jax.core.Tracer)


def tensorflow():
    import tensorflow as tf

    from opconform.adapters.tensorflow import TensorFlowAdapter

    return TensorFlowAdapter, tf.exp, lambda x: tf.inside_function()


def __getattr__(name):
    """`traced_torch`, and so on."""
    if not name.startswith("traced_"):
        raise AttributeError(name)
    base, exp, is_traced = globals()[name.removeprefix("traced_")]()
    right_if_traced = native(lambda x: exp(x) if is_traced(x) else -x)
    return type(name, (base,), {"ops": {"many_shapes": right_if_traced}})
