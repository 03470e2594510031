from typing import Any

import paddle
import paddle.nn.functional as F

from opconform import Unsupported, native


def matmul(a: Any, b: Any, transposed: str | None = None) -> Any:
    return paddle.matmul(a, b, transposed in ("a", "both"), transposed in ("b", "both"))


def cross(a: Any, b: Any, axis: int) -> Any:
    if a.shape != b.shape:
        raise Unsupported("paddle.cross does not broadcast")
    return paddle.cross(a, b, axis)


def cdist(a: Any, b: Any, p: float, may_expand: bool) -> Any:
    return paddle.cdist(a, b, p, "use_mm_for_euclid_dist" if may_expand else "donot_use_mm_for_euclid_dist")


OPS = {
    "matmul": native(matmul, method=".matmul"),
    "linear": native(lambda x, weight, bias: F.linear(x, weight.T, bias)),
    "addmm": native("paddle.addmm", method=".addmm", inplace=".addmm_"),
    "einsum": native(lambda equation, operands: paddle.einsum(equation, *operands)),
    "tensordot": native("paddle.tensordot"),
    "outer": native("paddle.outer", method=".outer"),
    "cdist": native(cdist),
    "pdist": native("paddle.pdist"),
    "kron": native("paddle.kron", method=".kron"),
    "vecdot": native("paddle.linalg.vecdot"),
    "cross": native(cross),
    "trace": native(lambda x, offset: paddle.trace(x, offset, -2, -1)),
}
