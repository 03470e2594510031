op: log
extends: analytic
summary: The natural logarithm of each element.
semantics: A negative real gives NaN. The complex branch cut is the negative real axis.
reference: unary.log
derivative: unary.log
args:
  x: {kind: tensor, typical: [0.015625, 8]}
accuracy:
  kind: ulp
  reason: A complex result may be off by 2 eps more, since log(|x|) keeps the rounding error of |x|.
cases:
  known-values:
    args: {x: [0.5, 2, 8, 10, 1000, 1e-30]}
    expect: {values: [-0.693147181, 0.693147181, 2.07944154, 2.30258509, 6.90775528, -69.0775528]}
  special-values:
    args: {x: [1, 0, -0.0, -1, inf, nan]}
    expect: {values: [0, -inf, -inf, nan, inf, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [3+4j, -1+0j]}
    expect: {values: [1.60943791+0.927295218j, 0+3.14159265j]}
