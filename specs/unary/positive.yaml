op: positive
extends: unary
summary: Each element as it is.
reference: unary.positive
derivative: unary.same
dtypes: {supported: numeric}
accuracy: copied
may_be_view: true
cases:
  special-values:
    args: {x: [-2.5, -0.0, inf, nan]}
    expect: {values: [-2.5, -0.0, inf, nan]}
