entries:
  cached-zero-has-the-wrong-sign:
    kind: bug
    reason: >-
      Python numbers are cached by equality, so whichever of 0.0 and -0.0 came first stands for both, and x / -0.0 is
      the wrong infinity.
    source: IEEE 754 tells the two apart; after tf.constant(0.0), tf.constant(-0.0) is positive.
    ops: [divide, floor_divide]
    checks: forms
    symptom: value
    cases: ["*-as-scalar=-0.0", "*-as-scalar=0.0"]
    expected: inf
    got: inf
