entries:
  softmax-stores-16-bit-exponentials:
    kind: bug
    reason: Along an outer axis the exponentials are rounded to 16 bits before they are divided by their sum.
    source: (rule) The spec's bound assumes float32 intermediates. Along the last axis the same lanes are rounded once, from float32.
    ops: softmax
    dtypes: [float16, bfloat16]
    rank: [2, 6]
    symptom: precision
    max_ulp: 2
  log-softmax-rounds-its-sum-to-16-bits:
    kind: bug
    reason: >-
      Along the last axis the sum of the exponentials is rounded to 16 bits before its logarithm is taken, so in bfloat16
      log_softmax([0, -8]) starts with 0, not -3.4e-4.
    source: >-
      (report) https://github.com/pytorch/pytorch/issues/140222 shows a bfloat16 result along the last axis that differs
      from the GPU's.
    ops: log_softmax
    dtypes: bfloat16
    symptom: value
    max_absolute: 0.008
    also:
      - {dtypes: float16, symptom: value, max_absolute: 0.001}
      - {dtypes: float16, symptom: value, lengths: {x: [null, [65520, 262144]]}, got: inf}  # the sum overflows
      - {dtypes: float16, symptom: value, lengths: {x: [[65520, 262144]]}, got: inf}
      - {ops: cross_entropy, dtypes: float16, symptom: value, lengths: {logits: [null, [65520, 262144]]}, got: inf}
      # The logarithm is rounded too, by up to 1/32 for a vocabulary, and the backward pass scales a whole row by that.
      - {ops: cross_entropy, checks: gradients, symptom: gradient, message: the scale of grad logits, shape_class: network, max_absolute: 0.036}
      - ops: linear_cross_entropy
        checks: gradients
        symptom: gradient
        message: the scale of
        computes: opconform.reference.departures.layers.linear_cross_entropy_of_a_rounded_sum
      - {ops: linear_cross_entropy, dtypes: float16, symptom: value, lengths: {weight: [[65520, 262144], null]}, got: inf}
      - {dtypes: [float16, bfloat16], symptom: precision, max_ulp: 3}
  hardswish-overflows-before-dividing:
    kind: bug
    reason: x * 6 is formed before it is divided by 6, so above a sixth of the dtype's limit the result is inf, not x.
    source: (rule) The docstring of torch.nn.functional.hardswish gives x for x >= 3.
    ops: hardswish
    symptom: value
    inputs: huge
    within: {x: [5.6e+37, .inf]}
    got: inf
  onednn-gelu-fails-at-the-top:
    kind: bug
    reason: With AVX-512, oneDNN's kernel gives NaN for inf, and overflows above half the dtype's limit.
    source: (rule) The docstring of torch.nn.functional.gelu defines it as x * P(X <= x), which tends to x and never exceeds it.
    ops: gelu
    dtypes: [bfloat16, float32]
    devices: cpu
    processor: avx512f
    symptom: value
    args: {approximate: false}
    within: {expected: [1.7e+38, .inf]}
    got: [nan, inf]
    also:
      - {ops: geglu, symptom: value, args: {approximate: false}, within: {gate: [1.7e+38, .inf]}, got: [nan, inf]}
      - {ops: geglu, dtypes: float16, symptom: value, args: {approximate: false}, within: {gate: [.inf, .inf]}, got: nan}
      - {dtypes: float16, symptom: value, args: {approximate: false}, expected: inf, got: nan}
