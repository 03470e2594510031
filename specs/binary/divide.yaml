op: divide
extends: binary
summary: x over y, for each pair of elements.
semantics: >-
  A real quotient is correctly rounded, as the Array API demands. A complex one is open where y is zero, or where a
  part is infinite or NaN. The Array API leaves the quotient of integers to the implementation.
reference: binary.divide
args:
  rounding_mode:
    kind: value
    default: null
    keyword: keywords.rounding_mode
    reference: keywords.rounded_divide
    derivative: keywords.rounded_divide
    invalid: {unknown: nearest}
dtypes: {supported: [floating, complex], unspecified: int32}
accuracy: {kind: exact, reason: "A complex quotient takes several roundings, and may be off by 4 eps of its modulus."}
gradient: [x, y]
derivative: binary.divide
cases:
  special-values:
    args: {x: [3, 1, 1, 0, inf, -1], y: [2, 0, -0.0, 0, inf, inf]}
    expect: {values: [1.5, inf, -inf, nan, nan, -0.0]}
  complex:
    dtypes: complex64
    args: {x: [5+5j], y: [3-1j]}
    expect: {values: [1+2j]}
