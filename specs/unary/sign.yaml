op: sign
extends: unary
summary: -1, 0 or 1, as each element is negative, zero or positive.
semantics: NaN stays NaN. A complex x gives x / |x|, and 0 for 0.
reference: unary.sign
derivative: unary.sign
dtypes: {supported: numeric}
accuracy:
  kind: exact
  zero_sign: open
  reason: A complex result may be off by 4 eps, from a modulus and a division.
cases:
  special-values:
    args: {x: [-2.5, 0, 1e-30, inf, nan]}
    expect: {values: [-1, 0, 1, 1, nan]}
  complex-direction:
    dtypes: complex64
    args: {x: [3-4j, 0]}
    expect: {values: [0.6-0.8j, 0]}
