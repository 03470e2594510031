from typing import Any

import torch

from opconform import native

from ..vocabulary import function


def cdist(a: Any, b: Any, p: float, may_expand: bool) -> Any:
    return torch.cdist(a, b, p, "use_mm_for_euclid_dist" if may_expand else "donot_use_mm_for_euclid_dist")


OPS = {
    "matmul": function("matmul"),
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
}
