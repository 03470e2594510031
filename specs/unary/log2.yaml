op: log2
extends: analytic
summary: The base-2 logarithm of each element.
semantics: A negative real gives NaN. The complex branch cut is the negative real axis.
reference: unary.log2
derivative: unary.log2
args:
  x: {kind: tensor, typical: [0.015625, 8]}
accuracy:
  kind: ulp
  reason: A complex result may be off by 2 eps more, since log(|x|) keeps the rounding error of |x|.
cases:
  known-values:
    args: {x: [0.5, 2, 8, 10, 1000, 1e-30]}
    expect: {values: [-1, 1, 3, 3.32192809, 9.96578428, -99.6578428]}
  special-values:
    args: {x: [1, 0, -0.0, -1, inf, nan]}
    expect: {values: [0, -inf, -inf, nan, inf, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [3+4j, -1+0j]}
    expect: {values: [2.32192809+1.33780421j, 0+4.53236014j]}
