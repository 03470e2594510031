entries:
  softmax-steps-in-16-bits:
    kind: bug
    reason: >-
      x - max(x), the exponentials and their sum are each rounded to 16 bits. In bfloat16 the smaller share of
      softmax([0.25, -80]) is 28% too large.
    source: (rule) The docstring defines it as exp(x) over its sum; computed in float32 and rounded once, it is within an ulp.
    ops: softmax
    dtypes: bfloat16
    symptom: value
    max_ulp: 100
    also:
      - {dtypes: float16, symptom: precision, max_ulp: 16}
  log-softmax-steps-in-16-bits:
    kind: bug
    reason: Each step is rounded to 16 bits, so in float16 log_softmax([0, -8]) starts with 0, not -3.4e-4.
    source: (rule) The docstring defines it as log(softmax(x)); computed in float32 and rounded once, it is within an ulp.
    ops: log_softmax
    dtypes: bfloat16
    symptom: value
    max_absolute: 0.016
    also:
      - {dtypes: float16, symptom: value, max_absolute: 0.002}
      - {dtypes: [float16, bfloat16], symptom: precision, max_ulp: 4}
  relu6-makes-integers-floats:
    kind: bug
    reason: The upper bound is the Python float 6.0, so an integer input comes back as the default float dtype.
    source: (rule) The docstring defines it as min(max(x, 0), 6), and jax.nn.relu keeps an integer dtype.
    ops: relu6
    dtypes: integer
    symptom: dtype
    message: has dtype float64
  silu-float16-gate-overflows:
    kind: bug
    reason: exp(-x) overflows float16 below -11.09, so silu is 0 where it should still be a normal number.
    source: (rule) By the docstring's x * sigmoid(x), silu(-11.336) is -1.35e-4.
    ops: silu
    dtypes: float16
    symptom: value
    inputs: negative
    within: {x: [11, 12.3]}
    got: zero
    also:
      - {checks: [gradients, jvp], symptom: gradient, inputs: negative, within: {x: [11, 13]}, got: zero}
      - {ops: swiglu, symptom: [value, gradient], inputs: negative, within: {gate: [11, 24]}, got: zero}  # `up` scales it
      - {ops: [lstm_cell, gru_cell], symptom: value, max_absolute: 1.0e-4}  # a gate of under 1.5e-5 is lost
  log-softmax-sum-overflows-float16:
    kind: bug
    reason: The sum of the exponentials is rounded to float16, so 65,553 equal logits give -inf, not -11.09.
    source: (rule) The spec's bound assumes float32 intermediates. The result is far inside the range of float16.
    ops: log_softmax
    dtypes: float16
    symptom: value
    lengths: {x: [null, [65520, 262144]]}
    got: inf
    also:
      - {symptom: value, lengths: {x: [[65520, 262144]]}, got: inf}
      - {symptom: value, lengths: {x: [[65520, 262144], null]}, args: {axis: [0]}, got: inf}
      - {ops: cross_entropy, symptom: value, lengths: {logits: [null, [65520, 262144]]}, got: [inf, nan]}
