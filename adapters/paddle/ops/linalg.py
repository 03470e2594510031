from typing import Any

import paddle

from opconform import native


def solve_triangular(a: Any, b: Any, upper: bool, unit_diagonal: bool) -> Any:
    return paddle.linalg.triangular_solve(a, b, upper=upper, unitriangular=unit_diagonal)


OPS = {
    "cholesky": native("paddle.linalg.cholesky", method=".cholesky"),
    "solve": native("paddle.linalg.solve"),
    "solve_triangular": native(solve_triangular),
    "inv": native("paddle.linalg.inv", method=".inverse"),
    "det": native("paddle.linalg.det"),
    "qr": native("paddle.linalg.qr"),
    "svd": native("paddle.linalg.svd"),
    "eigh": native("paddle.linalg.eigh"),
}
