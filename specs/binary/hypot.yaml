op: hypot
extends: binary
summary: The square root of the sum of the squares of each pair of elements, with no overflow on the way.
semantics: An infinity gives infinity, even beside a NaN.
reference: binary.hypot
dtypes: {supported: floating, unspecified: int32}
accuracy: ulp
gradient: [x, y]
derivative: binary.hypot
cases:
  known-values:
    args: {x: [3, -0.0, -inf, nan], y: [-4, -0.0, nan, 1]}
    expect: {values: [5, 0, inf, nan]}
