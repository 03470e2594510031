op: multiply
extends: binary
summary: The product of each pair of elements. Integers wrap.
semantics: A complex product with an infinite or NaN part in a factor is open.
reference: binary.multiply
args:
  x_dtype: {kind: wider-dtype, tensors: x, promotes: true}
dtypes: {supported: numeric, unspecified: bool}
accuracy: {kind: exact, reason: "Each part of a complex product is a sum of two, and may be off by 2 eps of |x| |y|."}
gradient: [x, y]
derivative: binary.multiply
cases:
  special-values:
    args: {x: [1.5, inf, -0.0, 0.0, 1e38], y: [-4, 0, 3, -3, 10]}
    expect: {values: [-6, nan, -0.0, -0.0, inf]}
  wraps:
    dtypes: int8
    args: {x: [100], y: [3]}
    expect: {values: [44]}
  complex:
    dtypes: complex64
    args: {x: [1+2j], y: [3-1j]}
    expect: {values: [5+5j]}
