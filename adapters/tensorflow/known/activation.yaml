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
      # Many small terms beside a large one err alike: 0 among 4,095 times -9 gives -0.4067, not -0.4090.
      - {dtypes: float16, symptom: value, shape: long, max_absolute: 0.004}
      - {dtypes: [float16, bfloat16], symptom: precision, max_ulp: 4}
  gelu-float64-with-float32-constants:
    kind: bug
    reason: Its constants pass through float32, so in float64 gelu(1) is off by 4e-9.
    source: (rule) The docstring of tf.nn.gelu defines it as x * P(X <= x); gelu(1) is 0.8413447460685429, not 0.8413447419273903.
    ops: gelu
    dtypes: float64
    symptom: value
    max_absolute: 6.0e-9
    also:
      - {ops: geglu, symptom: value, max_of_terms: 1.0e-5}
  elu-cancels-in-16-bits:
    kind: bug
    reason: exp(x) is rounded to 16 bits before 1 is taken from it, so in float16 elu(-2.4e-4) is 0.
    source: (rule) The docstring's exp(x) - 1, computed in float32 and rounded once, is -2.4e-4.
    ops: [elu, selu]
    dtypes: float16
    symptom: value
    inputs: negative
    within: {x: [0, 0.13]}
    max_absolute: 7.0e-4
    also:
      - {dtypes: bfloat16, symptom: value, inputs: negative, within: {x: [0, 0.13]}, max_absolute: 5.0e-3}
  leaky-relu-slope-through-float32:
    kind: bug
    reason: The slope is passed as a float32, so in float64 a slope of 0.01 is 0.009999999776.
    source: (rule) The docstring of tf.nn.leaky_relu lists float64, and calls alpha the slope at x < 0.
    ops: leaky_relu
    dtypes: float64
    symptom: precision
    inputs: negative
    max_ulp: 6.0e+8
    also:
      - {symptom: gradient, inputs: negative, max_of_terms: 6.0e-8}
  onednn-softmax-drops-nan:
    kind: bug
    reason: In a lane with a NaN, oneDNN's kernel gives the other elements a share of 0.
    source: (rule) The docstring defines it as exp(x) over its sum, which is NaN if any term is, as with TF_ENABLE_ONEDNN_OPTS=0.
    ops: softmax
    dtypes: [bfloat16, float32]
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: value
    inputs: nan
    expected: nan
    got: zero
    also:
      - {dtypes: float16, processor: avx512_fp16, symptom: value, inputs: nan, expected: nan, got: zero}
  onednn-softmax-refuses-rank-6:
    kind: bug
    reason: oneDNN's kernel takes at most five axes.
    source: (rule) The docstring of tf.nn.softmax sets no limit, and the call works with TF_ENABLE_ONEDNN_OPTS=0.
    ops: softmax
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: unexpected-error
    rank: [6, 6]
    message: Input dims must be <= 5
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
