import torch.nn.functional as F

from opconform import native

OPS = {
    "layer_norm": native("torch.nn.functional.layer_norm"),
    "rms_norm": native("torch.nn.functional.rms_norm"),
    "batch_norm": native(
        lambda x, mean, variance, weight, bias, eps: F.batch_norm(
            x, mean, variance, weight, bias, mean is None, eps=eps
        )
    ),
    "group_norm": native("torch.nn.functional.group_norm"),
}
