from typing import Any

import torch

from opconform import native


def solve_triangular(a: Any, b: Any, upper: bool, unit_diagonal: bool, out: Any = None) -> Any:
    return torch.linalg.solve_triangular(a, b, upper=upper, unitriangular=unit_diagonal, out=out)


OPS = {
    "cholesky": native(
        lambda a, upper: torch.linalg.cholesky(a, upper=upper),
        out=lambda a, upper, out: torch.linalg.cholesky(a, upper=upper, out=out),
    ),
    "solve": native("torch.linalg.solve", out="torch.linalg.solve"),
    "solve_triangular": native(solve_triangular, out=solve_triangular),
    "inv": native("torch.linalg.inv", method=".inverse", out="torch.linalg.inv"),
    "det": native("torch.linalg.det", method=".det", out="torch.linalg.det"),
    "qr": native("torch.linalg.qr"),
    "svd": native("torch.linalg.svd"),
    "eigh": native("torch.linalg.eigh"),
    "lu": native("torch.linalg.lu"),
    "slogdet": native("torch.linalg.slogdet", method=".slogdet"),
    "eigvalsh": native("torch.linalg.eigvalsh", out="torch.linalg.eigvalsh"),
    "svdvals": native("torch.linalg.svdvals", out="torch.linalg.svdvals"),
    "matrix_norm": native(lambda a, keepdims, order: torch.linalg.matrix_norm(a, order, keepdim=keepdims)),
    "matrix_rank": native(lambda a, rtol: torch.linalg.matrix_rank(a, rtol=rtol)),
    "pinv": native(lambda a, rtol: torch.linalg.pinv(a, rtol=rtol)),
    "lstsq": native(lambda a, b, rcond: torch.linalg.lstsq(a, b, rcond).solution),
    "matrix_power": native("torch.linalg.matrix_power", method=".matrix_power", out="torch.linalg.matrix_power"),
    "matrix_exp": native("torch.linalg.matrix_exp", method=".matrix_exp"),
}
