entries:
  bfloat16-number-is-flushed:
    kind: bug
    reason: A Python number that is subnormal in bfloat16 becomes zero, though in float32 it is kept.
    source: (rule) The Array API converts a Python number to the tensor's dtype, which holds this one exactly.
    ops: where
    dtypes: bfloat16
    checks: forms
    symptom: value
    form: scalar
    expected: subnormal
    got: zero
    also:
      - {ops: hypot, symptom: value, form: scalar, inputs: subnormal, within: {y: [0, 1.2e-38]}}
      - {ops: [full, full_like, fill, item], checks: [values, forms], symptom: value, expected: subnormal, got: zero}
  isclose-to-an-infinity:
    kind: bug
    reason: The formula is applied to infinities too, so an infinite y is close to every number but itself.
    source: (rule) An infinity is close only to itself, as in numpy.isclose, which the function follows.
    ops: isclose
    symptom: value
    inputs: inf

  isclose-compares-bfloat16-exactly:
    kind: bug
    reason: tf.experimental.numpy does not take bfloat16 for a float, so it ignores both tolerances and `equal_nan`.
    source: (rule) numpy.isclose, which it follows, applies its tolerances in every dtype.
    ops: isclose
    dtypes: bfloat16
    symptom: value
    computes: opconform.reference.departures.elements.isclose_only_if_equal
