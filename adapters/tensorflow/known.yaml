# What holds across families. The rest is in known/.
entries:
  python-scalar-cache-confuses-zeros:
    kind: bug
    reason: Python scalars are cached by equality, so whichever of 0.0 and -0.0 was converted first stands for both.
    source: (rule) IEEE 754 tells the two apart; after tf.constant(0.0), tf.constant(-0.0) is positive.
    ops: "*"
    checks: forms
    symptom: zero-sign
    cases: ["*-as-scalar=-0.0", "*-as-scalar=0.0"]
    also:
      - {ops: [full, full_like, fill], checks: [values, forms], symptom: zero-sign, args: {value: 0}}
      - {ops: item, checks: [values, layouts], symptom: zero-sign, expected: zero}
