op: logaddexp
extends: binary
summary: log(exp(x) + exp(y)) for each pair of elements, with no overflow on the way.
reference: binary.logaddexp
dtypes: {supported: floating, unspecified: int32}
accuracy:
  kind: ulp
  zero_sign: open
  reason: In max(x, y) + log1p(exp(-|x - y|)) the two terms may cancel, which leaves the error of the second.
gradient: [x, y]
derivative: binary.logaddexp
cases:
  known-values:
    args: {x: [0, 1000, -inf, -inf, inf, nan], y: [0, 1000, 3, -inf, inf, inf]}
    expect: {values: [0.6931471806, 1000.6931471806, 3, -inf, inf, nan]}
