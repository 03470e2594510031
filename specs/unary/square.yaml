op: square
extends: unary
summary: Each element times itself.
semantics: Integers wrap.
reference: unary.square
derivative: unary.square
dtypes: {supported: numeric}
accuracy:
  kind: exact
  reason: A complex result may be off by 4 eps of its modulus, as a complex product may.
cases:
  special-values:
    args: {x: [-3, -0.0, 1e20, -inf, nan]}
    expect: {values: [9, 0, inf, inf, nan]}
  complex-values:
    dtypes: complex64
    args: {x: [1+2j, -3j]}
    expect: {values: [-3+4j, -9+0j]}
