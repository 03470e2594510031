op: isnan
extends: predicate
summary: Whether each element is NaN, or has a part that is.
reference: logic.isnan
cases:
  special-values:
    args: {x: [0, 3e38, inf, -inf, nan]}
    expect: {values: [false, false, false, false, true]}
