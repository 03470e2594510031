entries:
  gather-refuses-negative-indices:
    kind: convention
    reason: A negative index does not count from the end. It raises, or under XLA is clamped.
    source: The docstring of tf.gather says that indices must be in [0, params.shape[axis]), and that XLA does not check.
    ops: take
    symptom: unexpected-error
    cases: negative-indices*
    message: is not in [0,
    also:
      - {modes: compiled, symptom: [value, gradient], cases: negative-indices*}
