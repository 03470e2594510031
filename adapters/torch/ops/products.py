from typing import Any

import torch

from opconform import Unsupported, native


def matmul(a: Any, b: Any, dtype: Any = None) -> Any:
    if dtype is None:
        return torch.matmul(a, b)
    if dtype != torch.float32 or (a.ndim, b.ndim) not in ((2, 2), (3, 3)) or a.shape[:-2] != b.shape[:-2]:
        raise Unsupported("only mm and bmm take an out_dtype, which is float32")
    return torch.mm(a, b, out_dtype=dtype) if a.ndim == 2 else torch.bmm(a, b, out_dtype=dtype)


def cross(a: Any, b: Any, axis: int, out: Any = None) -> Any:
    if a.ndim != b.ndim:
        raise Unsupported("torch.linalg.cross takes tensors of one rank")
    return torch.linalg.cross(a, b, dim=axis, out=out)


def trace(x: Any, offset: int) -> Any:
    """torch.trace takes one matrix and no offset."""
    return torch.trace(x) if x.ndim <= 2 and not offset else x.diagonal(offset, -2, -1).sum(-1)


def cdist(a: Any, b: Any, p: float, may_expand: bool) -> Any:
    return torch.cdist(a, b, p, "use_mm_for_euclid_dist" if may_expand else "donot_use_mm_for_euclid_dist")


OPS = {
    "matmul": native(matmul, out="torch.matmul", method=".matmul"),
    "linear": native("torch.nn.functional.linear"),
    "addmm": native(
        lambda c, a, b, beta, alpha: torch.addmm(c, a, b, beta=beta, alpha=alpha),
        inplace=lambda c, a, b, beta, alpha: c.addmm_(a, b, beta=beta, alpha=alpha),
        out=lambda c, a, b, beta, alpha, out: torch.addmm(c, a, b, beta=beta, alpha=alpha, out=out),
    ),
    "einsum": native(lambda equation, operands: torch.einsum(equation, *operands)),
    "tensordot": native("torch.tensordot", out="torch.tensordot"),
    "outer": native("torch.outer", method=".outer", out="torch.outer"),
    "cdist": native(cdist),
    "pdist": native("torch.nn.functional.pdist"),
    "kron": native("torch.kron", method=".kron", out="torch.kron"),
    "vecdot": native(
        lambda a, b, axis: torch.linalg.vecdot(a, b, dim=axis),
        out=lambda a, b, axis, out: torch.linalg.vecdot(a, b, dim=axis, out=out),
    ),
    "cross": native(cross, out=cross),
    "trace": native(trace),
}
