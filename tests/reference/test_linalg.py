"""Products against loops, solvers against mpmath, and the claims about factors against wrong factors."""

import math

import mpmath
import numpy as np
import pytest
import scipy.linalg
import scipy.spatial

from opconform.cases.case import Scope
from opconform.cases.sources import valid_cases
from opconform.judge.answer import solve
from opconform.judge.outputs import judge_outputs
from opconform.reference import linalg, matrix_functions, products, spectra
from opconform.spec.catalog import Catalog

CATALOG = Catalog()


def normal(*shape):
    return np.random.default_rng(shape).normal(size=shape)


def table(shape, element):
    return pytest.approx(np.array([element(*at) for at in np.ndindex(shape)]).reshape(shape), rel=1e-12, abs=1e-14)


def precisely(matrix):
    return pytest.approx(np.array(matrix.tolist(), complex), rel=1e-12, abs=1e-14)


A, B, C = normal(3, 4), normal(4, 2), normal(2)
SQUARE = normal(4, 4, 2) @ [1, 1j]


def dot(i, j):
    return math.fsum(A[i, k] * B[k, j] for k in range(4))


def test_matmul_broadcasts_batches_and_drops_the_axis_of_a_vector():
    a, b = normal(2, 1, 3, 4), normal(5, 4, 2)
    expected = products.matmul(a, b)
    assert expected.value == table((2, 5, 3, 2), lambda m, n, i, j: sum(a[m, 0, i] * b[n, :, j]))
    assert expected.magnitude == table((2, 5, 3, 2), lambda m, n, i, j: sum(abs(a[m, 0, i] * b[n, :, j])))
    assert products.matmul(A[0], B).value == table((2,), lambda j: dot(0, j))
    assert products.matmul(np.int8([100, 100]), np.int8([1, 2])) == 300 - 256


def test_products_are_their_sums():
    assert products.linear(A, B.T, C, "float64").value == table((3, 2), lambda i, j: dot(i, j) + C[j])
    assert products.addmm(C, A, B, 0.3, -2, "float64").value == table((3, 2), lambda i, j: 0.3 * C[j] - 2 * dot(i, j))
    assert products.einsum("jk,ki", [A, B]).value == table((2, 3), lambda j, i: dot(i, j))
    assert products.einsum("ik,kj,j->i", [A, B, C]).value == table((3,), lambda i: dot(i, 0) * C[0] + dot(i, 1) * C[1])
    assert products.tensordot(B, A, ((0,), (-1,))).value == table((2, 3), lambda j, i: dot(i, j))
    assert products.outer(A[0], C) == table((4, 2), lambda i, j: A[0, i] * C[j])


@pytest.mark.parametrize("p", [1.0, 1.5, 2.0, 3.0, math.inf])
@pytest.mark.parametrize("may_expand", [False, True])
def test_cdist_is_the_norm_of_each_difference(p, may_expand):
    norms = pytest.approx(scipy.spatial.distance.cdist(A, B.T, "minkowski", p=p), rel=1e-12)
    assert products.cdist(A, B.T, p, may_expand, "float64").value == norms


def test_products_of_vectors_are_their_sums():
    a, b = normal(3, 2, 2) @ [1, 1j], normal(4, 3, 1, 2) @ [1, 1j]
    dots = products.vecdot(a, b, -2, "complex128").value
    assert dots == table((4, 2), lambda m, j: sum(a[k, j].conjugate() * b[m, k, 0] for k in range(3)))
    # Each element is the determinant that has its unit vector for a first row.
    crossed = products.cross(a, b, -2, "complex128").value
    assert crossed == table((4, 3, 2), lambda m, i, j: np.linalg.det([np.eye(3)[i], a[:, j], b[m, :, 0]]))
    assert products.kron(A, B).reshape(3, 4, 4, 2) == table((3, 4, 4, 2), lambda i, k, j, m: A[i, j] * B[k, m])
    assert products.kron(C, A) == pytest.approx(np.hstack([C[0] * A, C[1] * A]))
    assert products.trace(A, -1).value == pytest.approx(A[1, 0] + A[2, 1])


def test_a_16_bit_dot_product_may_round_only_the_products_that_need_it():
    exact, rounded = (
        products.vecdot(np.array([a, 2.0]), np.array([b, 3.0]), -1, "bfloat16") for a, b in ((5, 7), (17, 17))
    )
    assert (exact.formula_error, exact.integer_slack) == (0, 0)
    assert (rounded.formula_error * 2.0**-7, rounded.integer_slack) == (289 - 288, None)


@pytest.mark.parametrize("p", [1.0, 1.5, 2.0, math.inf])
def test_pdist_has_each_pair_once(p):
    assert products.pdist(B, p, "float64").value == pytest.approx(scipy.spatial.distance.pdist(B, "minkowski", p=p))


@mpmath.workdps(30)
def test_functions_of_a_matrix_agree_with_mpmath():
    exact = mpmath.matrix(SQUARE.tolist())
    for n in (-2, 0, 1, 5):
        assert matrix_functions.matrix_power(SQUARE, n, "complex128").value == precisely(exact**n)
    assert matrix_functions.matrix_exp(SQUARE).value == precisely(mpmath.expm(exact))
    sign, logarithm = (each.value for each in linalg.slogdet(SQUARE * 2.0**400, "complex128"))
    right = mpmath.det(exact) * 2**1600
    assert (sign, logarithm) == pytest.approx((complex(mpmath.sign(right)), float(mpmath.log(abs(right)))), rel=1e-12)


@mpmath.workdps(30)
def test_spectra_and_least_squares_agree_with_mpmath():
    a, hermitian = mpmath.matrix(A.tolist()), SQUARE + SQUARE.conj().T
    values = mpmath.svd_r(a, compute_uv=False)
    assert spectra.svdvals(A).value[:, None] == precisely(values)
    assert spectra.eigvalsh(hermitian).value[:, None] == precisely(
        mpmath.eighe(mpmath.matrix(hermitian.tolist()), eigvals_only=True)
    )
    columns, rows = ([sum(map(abs, line)) for line in each] for each in (A.T, A))
    norms = [mpmath.mnorm(a, "f"), sum(values), *(pick(it) for it in (columns, values, rows) for pick in (max, min))]
    assert [spectra.matrix_norm(A, False, order, "float64").value for order in spectra.NORMS] == pytest.approx(
        [*map(float, norms)]
    )
    assert spectra.pinv(A, None, "float64").value == precisely(a.T * (a * a.T) ** -1)
    assert spectra.lstsq(A.T, B, None, "float64").value == precisely((a * a.T) ** -1 * a * mpmath.matrix(B.tolist()))


@pytest.mark.parametrize("a", [A, B, normal(2, 5, 5), np.ones((3, 3))])
def test_lu_agrees_with_scipy(a):
    for ours, theirs in zip(linalg.lu(a).example, scipy.linalg.lu(a), strict=True):
        assert ours.value == pytest.approx(theirs)


def passes(op, args, *outputs):
    result = solve(CATALOG[op], args, "float32")
    rounded = [np.array(output, target.dtype) for output, target in zip(outputs, result.targets, strict=True)]
    return not judge_outputs(result, rounded).problems


def test_lu_may_take_any_largest_pivot_and_no_other():
    tied, uneven = ({"a": np.float32([[1, 2], [below, 4]])} for below in (-1, 2))
    assert passes("lu", tied, np.eye(2), [[1, 0], [-1, 1]], [[1, 2], [0, 6]])
    assert passes("lu", tied, np.eye(2)[::-1], [[1, 0], [-1, 1]], [[-1, 4], [0, 6]])
    assert not passes("lu", tied, np.eye(2), [[1, 0], [-1, 1]], [[-1, 4], [0, 6]])
    assert not passes("lu", tied, -np.eye(2), [[1, 0], [-1, 1]], [[-1, -2], [0, -6]])
    assert not passes("lu", uneven, np.eye(2), [[1, 0], [2, 1]], [[1, 2], [0, 0]])


def test_lstsq_of_equal_columns_splits_the_solution_evenly():
    args = {"a": np.ones((3, 2), "float32"), "b": np.float32([[1], [2], [3]]), "rcond": 0.01}
    assert [passes("lstsq", args, x) for x in ([[1], [1]], [[2], [0]], [[1], [1.001]])] == [True, False, False]


def test_a_rank_is_in_doubt_only_within_rounding_of_the_cutoff():
    def ranks(a, rtol):
        return [rank for rank in range(4) if passes("matrix_rank", {"a": np.float32(a), "rtol": rtol}, rank)]

    equal_rows = [[1, 2, 3], [1, 2, 3], [0, 1, 0]]
    assert (ranks(equal_rows, 0.01), ranks(equal_rows, None), ranks(np.zeros((2, 2)), None)) == ([2], [2, 3], [0])
    assert ranks(np.diag([100, 2, 0.5]), 0.01) == [2]


@mpmath.workdps(30)
def test_solvers_agree_with_mpmath():
    def exact(array):
        return mpmath.matrix(array.tolist())

    assert linalg.inv(SQUARE).value == precisely(exact(SQUARE) ** -1)
    assert linalg.det(SQUARE, "complex128").value == pytest.approx(complex(mpmath.det(exact(SQUARE))), rel=1e-12)
    assert linalg.solve(SQUARE, B, "float64").value == precisely(exact(SQUARE) ** -1 * exact(B))
    assert linalg.solve_triangular(SQUARE, B, False, False, "float64").value == precisely(
        exact(np.tril(SQUARE)) ** -1 * exact(B)
    )
    unit = np.triu(SQUARE, 1) + np.eye(4)
    assert linalg.solve_triangular(SQUARE, B, True, True, "float64").value == precisely(exact(unit) ** -1 * exact(B))
    hermitian = SQUARE + SQUARE.conj().T + 9 * np.eye(4)
    assert linalg.cholesky(hermitian, True).value == precisely(mpmath.cholesky(exact(hermitian)).H)
    assert linalg.eigh(hermitian).example[0].value[:, None] == precisely(
        mpmath.eighe(exact(hermitian), eigvals_only=True)
    )
    assert linalg.svd(A, False, "float64").example[1].value[:, None] == precisely(
        mpmath.svd_r(exact(A), compute_uv=False)
    )


def test_a_nan_on_the_right_must_reach_the_unknowns_that_depend_on_it():
    b = np.array([[1, 1], [np.nan, 1], [1, 1]])
    expected = linalg.solve_triangular(normal(3, 3), b, False, False, "float64")
    assert np.isnan(expected.value).tolist() == [[False, False], [True, False], [True, False]]
    assert expected.open.tolist() == [[True, False], [False, False], [False, False]]


SYMMETRIC = np.float32([[4, 1, -1], [1, 3, 0.5], [-1, 0.5, 5]])
ARGS = {"qr": {"mode": "reduced"}, "svd": {"full_matrices": True}, "eigh": {}, "cholesky": {"upper": False}, "inv": {}}
SIGNS, OFF = np.float32([-1, 1, -1]), np.float32(1 + 30 * 2.0**-23)


@pytest.mark.parametrize(
    ("op", "change", "is_right"),
    [
        ("qr", lambda q, r: (q * SIGNS, r * SIGNS[:, None]), True),
        ("qr", lambda q, r: (q * SIGNS, r), False),
        ("qr", lambda q, r: (q[:, ::-1], r[::-1]), False),
        ("qr", lambda q, r: (q * 2, r / 2), False),
        ("qr", lambda q, r: (q, r * OFF), False),
        ("svd", lambda u, s, vh: (u * SIGNS, s, vh * SIGNS[:, None]), True),
        ("svd", lambda u, s, vh: (u * SIGNS, s * SIGNS, vh), False),
        ("svd", lambda u, s, vh: (u[:, ::-1], s[::-1], vh[::-1]), False),
        ("svd", lambda u, s, vh: (u, s, vh.T), False),
        ("svd", lambda u, s, vh: (u, s * OFF, vh), False),
        ("eigh", lambda w, v: (w, v * SIGNS), True),
        ("eigh", lambda w, v: (w[::-1], v[:, ::-1]), False),
        ("eigh", lambda w, v: (w, v.T), False),
        ("eigh", lambda w, v: (w * OFF, v), False),
        ("cholesky", lambda lower: (lower * OFF,), False),
        ("inv", lambda inverse: (inverse * OFF,), False),
    ],
)
def test_other_right_answers_pass_and_wrong_ones_fail(op, change, is_right):
    result = solve(CATALOG[op], {"a": SYMMETRIC, **ARGS[op]}, "float32")
    outputs = change(*(target.rounded for target in result.targets))
    assert (not judge_outputs(result, list(outputs)).problems) == is_right


def test_a_column_whose_substitution_may_overflow_is_open():
    a, b = np.array([[1.0, 0], [4, 8]]), np.array([[1e38, 1], [0, 1]])
    assert linalg.solve(a, b, "float32").open.tolist() == [[True, False]] * 2
    assert not linalg.solve(a, b, "float64").open.any()


def test_three_operands_leave_open_what_an_infinity_reaches_but_not_a_nan():
    rows = np.array([[np.inf, 1], [np.nan, 1], [1, 1]])
    expected = products.einsum("bi,ik,k->b", [rows, np.eye(2), np.ones(2)])
    assert expected.open.tolist() == [True, False, False]


def test_the_bound_of_det_admits_a_stable_method_where_two_ranks_are_lacking():
    a = np.array([[1, 1, 1, 1], *[[1, -1, 1, 1]] * 3], float)
    right, eps = linalg.det(a, "float32"), np.finfo("float32").eps
    nearby = np.linalg.det(a + eps * np.random.default_rng(0).uniform(-1, 1, (50, 4, 4)))
    assert 0 < np.abs(nearby).max() <= right.roundings * right.magnitude * eps < 1e-9


def test_lstsq_by_a_pivoted_qr_passes_the_sweep():
    cases = valid_cases(Scope(CATALOG["lstsq"], "float32")).where(lambda label: label.data_class == "small-integers")
    plain = [case for case in cases if case.args["a"].ndim == 2 and 0 < case.size < 400 and not case.is_empty]
    assert len(plain) > 5
    for case in plain:
        x, *_ = scipy.linalg.lstsq(*case.args.values(), lapack_driver="gelsy")
        assert not judge_outputs(case.answer, [x]).problems, case.name
