op: frac
extends: unary
summary: The fraction of each element, x - trunc(x), which has the sign of x.
semantics: An infinity gives NaN, as the formula does, or 0, as C's modf does.
reference: unary.frac
derivative: unary.same
accuracy: {kind: exact, zero_sign: open}
cases:
  fractions:
    args: {x: [2.5, -2.75, 3, 1e30, nan]}
    expect: {values: [0.5, -0.75, 0, 0, nan]}
