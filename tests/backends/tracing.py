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


def traced_once(framework):
    """Its `exp` is multiplied by the number of the trace that computes it."""
    base, exp, _ = globals()[framework]()
    traces = []

    def counting(x):
        traces.append(1)
        return [exp(x) * len(traces)]

    def counting_backend(graph, _):
        traces.append(1)
        count = len(traces)
        return lambda *inputs: [output * count for output in graph(*inputs)]

    def compile_dynamic(self, function, shapes):
        traces.clear()
        return base.compile_dynamic(self, function if framework == "torch" else counting, shapes)

    return type("Once", (base,), {"compile_dynamic": compile_dynamic, "_backend": lambda *_: counting_backend})


def forgetful():
    """Inductor, but for a pooling to one bin."""
    base, *_ = torch()

    def compile_dynamic(self, function, shapes):
        compiled = base.compile_dynamic(self, function, shapes)
        return lambda x, size: [] if size == (1, 1) else compiled(x, size)

    return type("Forgetful", (base,), {"compile_dynamic": compile_dynamic})


def __getattr__(name):
    """`traced_torch`, `once_torch`, and so on."""
    if name == "forgetful_torch":
        return forgetful()
    if name.startswith("once_"):
        return traced_once(name.removeprefix("once_"))
    if not name.startswith("traced_"):
        raise AttributeError(name)
    base, exp, is_traced = globals()[name.removeprefix("traced_")]()
    right_if_traced = native(lambda x: exp(x) if is_traced(x) else -x)
    return type(name, (base,), {"ops": {"many_shapes": right_if_traced}})
