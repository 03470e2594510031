"""torch kernels whose derivative rules are missing or silently wrong."""

import torch
from torch.autograd.function import once_differentiable

from opconform.adapters.torch import TorchAdapter


class OnlyOnce(torch.autograd.Function):
    """It says that it has a backward pass, and no other rule."""

    forward = staticmethod(lambda x: x.sin())
    setup_context = staticmethod(lambda context, inputs, _: context.save_for_backward(*inputs))
    backward = staticmethod(once_differentiable(lambda context, g: g * context.saved_tensors[0].cos()))


class Silent(OnlyOnce):
    """Its backward pass cuts the graph, its tangent is zero, and it takes the batch to be first."""

    backward = staticmethod(lambda context, g: g * context.saved_tensors[0].detach().cos())
    jvp = staticmethod(lambda _, tangent: tangent * 0)
    vmap = staticmethod(lambda _, axes, x: (x.sin(), 0))


class Quotient(torch.autograd.Function):
    """x / y, whose slope in y is lost where y is tiny, as well as where it is huge."""

    forward = staticmethod(lambda x, y: x / y)
    setup_context = staticmethod(lambda context, inputs, _: context.save_for_backward(*inputs))

    @staticmethod
    def backward(context, g):
        x, y = context.saved_tensors
        return g / y, (-g * x * y**-2).nan_to_num(0, 0, 0)


class LosesASlope(TorchAdapter):
    name = "loses-a-slope"
    kernels = {"divide": lambda x, y: Quotient.apply(x, y)}  # noqa: RUF012


class Lacking(TorchAdapter):
    name = "lacking"
    kernels = {"sin": OnlyOnce.apply}  # noqa: RUF012


class Wrong(TorchAdapter):
    name = "wrong"
    kernels = {"sin": Silent.apply}  # noqa: RUF012


class Older(TorchAdapter):
    name = "older"
    jvp = vjp = vmap = None
