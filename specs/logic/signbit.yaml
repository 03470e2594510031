op: signbit
extends: predicate
summary: Whether the sign bit of each element is set, as it is in -0 and may be in a NaN.
reference: logic.signbit
dtypes: {supported: floating, unspecified: int32}
cases:
  special-values:
    dtypes: all
    args: {x: [1, -1, 0.0, -0.0, -inf, nan, -nan]}
    expect: {values: [false, true, false, true, true, false, true]}
