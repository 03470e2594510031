op: pow
extends: binary
summary: x to the power of y, for each pair of elements.
semantics: >-
  Real special values are those of C99. An integer power that overflows is open, and one with a negative exponent may
  raise too. A complex power is open where x is zero, or where a part is infinite or NaN.
reference: binary.pow
args:
  x: {kind: tensor, typical: [-3, 9]}
  y: {kind: tensor, broadcasts_with: x, typical: [-2, 5], forms: [scalar]}
dtypes: {supported: numeric}
accuracy: {kind: ulp, reason: "A complex power is exp(y log x), which magnifies the rounding of that product."}
gradient: [x, y]
derivative: binary.pow
cases:
  known-values:
    args: {x: [2, -2, 4, -8, nan, 1, -1, -0.0, -inf], y: [10, 3, -0.5, 0.5, 0, nan, inf, -1, 0.5]}
    expect: {values: [1024, -8, 0.5, nan, 1, 1, 1, -inf, inf]}
  integers:
    dtypes: int32
    args: {x: [3, -2, 0, 0], y: [4, 5, 0, 2]}
    expect: {values: [81, -32, 1, 0]}
  just-below-overflow:
    dtypes: float64
    args: {x: [0.5000000002980033], y: [-1024]}
    expect: {values: [1.797692037711232e+308]}
