from typing import Any

import paddle

from opconform import native

from ..vocabulary import given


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
    "lu": native(lambda a: paddle.linalg.lu_unpack(*paddle.linalg.lu(a))),
    "slogdet": native(lambda a: paddle.linalg.slogdet(a).unbind()),
    "eigvalsh": native("paddle.linalg.eigvalsh"),
    "svdvals": native("paddle.linalg.svdvals"),
    "matrix_norm": native(lambda a, keepdims, order: paddle.linalg.matrix_norm(a, order, keepdim=keepdims)),
    "matrix_rank": native(lambda a, rtol: paddle.linalg.matrix_rank(a, rtol=rtol)),
    "pinv": native(lambda a, rtol: paddle.linalg.pinv(a, **given(rcond=rtol))),
    "lstsq": native(lambda a, b, rcond: paddle.linalg.lstsq(a, b, rcond)[0]),
    "matrix_power": native("paddle.linalg.matrix_power", method=".matrix_power"),
    "matrix_exp": native("paddle.linalg.matrix_exp"),
}
