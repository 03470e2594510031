op: isinf
extends: predicate
summary: Whether each element is infinite, or has a part that is.
reference: logic.isinf
cases:
  special-values:
    args: {x: [0, 3e38, inf, -inf, nan]}
    expect: {values: [false, false, true, true, false]}
