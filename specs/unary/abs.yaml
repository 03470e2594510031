op: abs
extends: unary
summary: The magnitude of each element.
semantics: >-
  A complex input gives its modulus, as a real. The most negative integer has no magnitude in its dtype, and may give
  anything.
reference: unary.abs
derivative: unary.abs
dtypes: {supported: numeric}
result: real
accuracy:
  kind: exact
  reason: A modulus may be off by 2 eps, as hypot may.
cases:
  special-values:
    args: {x: [-2.5, -0.0, -inf, nan, 3]}
    expect: {values: [2.5, 0, inf, nan, 3]}
  modulus-does-not-overflow:
    dtypes: complex64
    args: {x: [3-4j, 3e30+4e30j]}
    expect: {values: [5, 5e30]}
