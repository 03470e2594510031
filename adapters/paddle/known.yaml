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
