op: isfinite
extends: predicate
summary: Whether each element is neither infinite nor NaN, in any part.
reference: logic.isfinite
cases:
  special-values:
    args: {x: [0, 3e38, inf, -inf, nan]}
    expect: {values: [true, true, false, false, false]}
