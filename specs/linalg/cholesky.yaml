op: cholesky
extends: solver
summary: The lower triangular L with a positive diagonal and L @ L^H = a, or with `upper` L^H.
semantics: a is Hermitian and positive definite, and its gradient is symmetric. The other triangle of the result is zero.
reference: linalg.cholesky
generator: linalg.cholesky
args:
  upper: {kind: flag, default: false}
lacks: {special-value: A positive definite matrix is finite.}
cases:
  two-by-two:
    args: {a: [[4, 2], [2, 10]]}
    expect: {values: [[2, 0], [1, 3]]}
  dtypes:
    dtypes: all
    args: {a: [[4, 2], [2, 10]], upper: true}
    expect: {values: [[2, 1], [0, 3]]}
  not-positive-definite:
    grid: {corner: [-1, nan]}
    args: {a: [[4, 2], [2, $corner]]}
    unspecified: The Array API leaves it to the implementation; some raise and some return NaN.
  not-square:
    args: {a: [[4, 2, 0], [2, 10, 0]]}
    raises: shape
