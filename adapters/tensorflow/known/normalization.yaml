entries:
  batch-norm-works-in-16-bits:
    kind: bug
    reason: >-
      tf.nn.moments returns its statistics in the 16-bit input's type, and tf.nn.batch_normalization subtracts
      mean * scale from x * scale in it, so an offset of 1,000 deviations leaves no correct digit.
    source: (rule) The spec's bound assumes float32 intermediates. Keras's normalisation layers work in float32 for 16-bit inputs.
    ops: batch_norm
    dtypes: bfloat16
    symptom: value
    max_of_terms: 0.024
    also:
      - {dtypes: float16, symptom: value, max_of_terms: 0.003}
  moments-variance-overflows-float16:
    kind: bug
    reason: >-
      tf.nn.moments returns the variance in float16, so a deviation above 256 makes it infinite and the channel zero. Under
      a small deviation it is the variance's cotangent that overflows.
    source: (rule) The spec's bound assumes float32 intermediates. Keras's normalisation layers work in float32 for 16-bit inputs.
    ops: batch_norm
    dtypes: float16
    symptom: value
    args: {mean: [null]}
    inputs: huge
    also:
      - {symptom: gradient, args: {mean: [null]}, message: [grad x, grad weight], inputs: huge, got: zero}
      - {symptom: gradient, args: {mean: [null]}, message: grad x, inputs: tiny, got: [inf, nan]}
  batch-norm-empty-batch-has-a-nan-gradient:
    kind: bug
    reason: The NaN moments of an empty batch reach the weight's gradient.
    source: (rule) An empty output does not depend on the weight, and torch gives it a gradient of zero.
    ops: batch_norm
    symptom: gradient
    shape: zero-size
    got: nan
  layer-norm-of-nothing-skips-checks:
    kind: bug
    reason: Where the normalised axes are empty, a parameter of another shape is reshaped to fit.
    source: (rule) The spec refuses the call. With any other x the call is refused.
    ops: layer_norm
    symptom: missing-error
    broken: "*-axis-mismatched"
    shape_class: zero-size
    also:
      - {symptom: missing-error, message: a parameter has another shape, shape: zero-size}
  batch-norm-broadcasts-one-channel:
    kind: bug
    reason: A single channel is broadcast against longer parameters, so the result has more channels than x.
    source: (rule) The docstring of tf.nn.batch_normalization wants parameters of the same size as the depth dimension.
    ops: batch_norm
    symptom: missing-error
    cases: &mismatched [lone-bias-of-another-length, "*-mismatched-on-*", x-length=axis-1-to-1-on-*]
    lengths: {x: [null, 1]}
    also:
      - {symptom: missing-error, cases: *mismatched, lengths: {x: [null, 1, null]}}
      - {symptom: missing-error, cases: *mismatched, lengths: {x: [null, 1, null, null]}}
      - {symptom: missing-error, cases: *mismatched, lengths: {x: [null, 1, null, null, null]}}
  rms-norm-broadcasts-one-element:
    kind: bug
    reason: An axis of length 1 is broadcast against a longer weight, so the result is larger than x.
    source: (rule) keras.ops.rms_normalization returns x, normalised; with an axis of any other length the call is refused.
    ops: rms_norm
    symptom: missing-error
    cases: [three-weights-for-one-element, weight-*-mismatched-on-*]
    lengths: {weight: [3]}  # for one element, since a mismatched axis is two longer
    also:
      - {symptom: missing-error, broken: weight-first-axis-mismatched, lengths: {weight: [3, null]}}
      - {symptom: missing-error, broken: weight-last-axis-mismatched, lengths: {weight: [null, 3]}}
      - {symptom: missing-error, message: a parameter has another shape, broken: weight-rank, lengths: {x: [1, null]}}
  normalize-works-in-float16:
    kind: bug
    reason: >-
      keras.ops.normalize forms and sums the powers in float16, where they overflow, underflow or stall, and where a small eps is 0.
      So [300, -300] gives zeros, and zeros give NaN.
    source: (rule) The spec's bound assumes float32 intermediates. Keras keeps those of rms_normalization in float32.
    ops: normalize
    dtypes: float16
    symptom: value
    computes: opconform.reference.drifts.normalize
    also:
      - {ops: cosine_similarity, symptom: value, computes: opconform.reference.drifts.cosine_similarity}
      - {ops: [normalize, cosine_similarity], symptom: gradient, inputs: huge, got: zero}
      - {ops: [normalize, cosine_similarity], symptom: gradient, data_class: tiny, got: [inf, nan]}
  norm-of-zeros-has-a-nan-gradient:
    kind: bug
    reason: Unless the order is 2, keras.ops.normalize differentiates a power at 0, so a vector whose powers are 0 gets NaN gradients.
    source: (rule) Below eps the op is x / eps, which is smooth.
    ops: normalize
    symptom: gradient
    args: {p: [1, 3]}
    data_class: [tame-with-zeros, ties, tiny, small-integers]
    got: nan

  root-of-a-norm-has-a-16-bit-exponent:
    kind: bug
    reason: keras.ops.normalize rounds the exponent 1/p to the dtype, so in bfloat16 a 3-norm is off by 0.2% for each unit of its logarithm.
    source: (rule) The spec's bound lets that exponent be rounded in float32.
    ops: normalize
    dtypes: bfloat16
    symptom: value
    args: {p: 3}
    max_of_terms: 0.07
