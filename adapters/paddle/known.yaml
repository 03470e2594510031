# What holds across families. The rest is in known/.
entries:
  float16-conversion-revives-tiny-values:
    kind: bug
    reason: >-
      Rounding float32 to float16 turns magnitudes between about 1e-26 and 7e-24 into values up to 1.2e-4, not into zero.
      paddle.exp(-53.4) in float16 is 1.18e-4.
    source: (rule) IEEE 754 rounds them to zero.
    ops: "*"
    dtypes: float16
    symptom: value
    expected: zero
    max_absolute: 1.23e-4
    also:
      # The slope's exp(-x^2) is such a magnitude, and is then multiplied by the cotangent.
      - {ops: erf, checks: gradients, symptom: gradient, within: {x: [7.2, 7.8]}, expected: zero, max_absolute: 2.8e-4}
