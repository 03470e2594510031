import torch

from opconform import native

OPS = {
    "diff": native(
        lambda x, axis, n, prepend, append: torch.diff(x, n, axis, prepend, append),
        method=lambda x, axis, n, prepend, append: x.diff(n, axis, prepend, append),
        out=lambda x, axis, n, prepend, append, out: torch.diff(x, n, axis, prepend, append, out=out),
    ),
}
