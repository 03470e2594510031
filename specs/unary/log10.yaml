op: log10
extends: analytic
summary: The base-10 logarithm of each element.
semantics: A negative real gives NaN. The complex branch cut is the negative real axis.
reference: unary.log10
derivative: unary.log10
args:
  x: {kind: tensor, typical: [0.015625, 8]}
accuracy:
  kind: ulp
  reason: A complex result may be off by 2 eps more, since log(|x|) keeps the rounding error of |x|.
cases:
  known-values:
    args: {x: [0.5, 2, 8, 10, 1000, 1e-30]}
    expect: {values: [-0.301029996, 0.301029996, 0.903089987, 1, 3, -30]}
  special-values:
    args: {x: [1, 0, -0.0, -1, inf, nan]}
    expect: {values: [0, -inf, -inf, nan, inf, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [3+4j, -1+0j]}
    expect: {values: [0.698970004+0.402719196j, 0+1.36437635j]}
