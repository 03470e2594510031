import torch.nn.functional as F

from opconform import native

OPS = {
    "layer_norm": native(
        lambda x, shape, weight, bias, eps, parameter_dtype=None: F.layer_norm(x, shape, weight, bias, eps)
    ),
    "rms_norm": native(lambda x, shape, weight, eps, parameter_dtype=None: F.rms_norm(x, shape, weight, eps)),
    "batch_norm": native(
        lambda x, mean, variance, weight, bias, eps, parameter_dtype=None: F.batch_norm(
            x, mean, variance, weight, bias, mean is None, eps=eps
        )
    ),
    "group_norm": native(
        lambda x, groups, weight, bias, eps, parameter_dtype=None: F.group_norm(x, groups, weight, bias, eps)
    ),
}
