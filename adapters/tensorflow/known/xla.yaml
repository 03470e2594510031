# What shows only with jit_compile=True.
entries:
  xla-sinh-and-cosh-round-their-exponent:
    kind: bug
    reason: XLA computes them from exp(x - log(2)), whose argument is rounded, so the error grows with x.
    source: (rule) In float32 cosh(-42.702446) is 1.7555236e18, as it is eagerly, and not 1.755526e18, which is 18 ulp away.
    ops: [sinh, cosh]
    dtypes: float32
    modes: compiled
    symptom: precision
    within: {x: [8, .inf]}
    max_ulp: 80
  xla-lgamma-series-cancels:
    kind: bug
    reason: The terms of XLA's Lanczos series cancel for small x, so that lgamma(1.9999986) even has the wrong sign.
    source: (rule) The spec holds in every mode. The eager kernel is right there.
    ops: lgamma
    dtypes: float32
    modes: compiled
    symptom: value
    within: {x: [0.3, 8]}
    max_absolute: 6.0e-6
  xla-unfold-multiplies-by-an-identity:
    kind: bug
    reason: XLA makes patches by a convolution with ones and zeros, which flushes subnormals and spreads NaN over a window.
    source: (rule) The docstring of tf.image.extract_patches only collects elements, as the eager kernel does.
    ops: unfold
    modes: compiled
    symptom: value
    expected: [subnormal, negative-zero]
    got: zero
    also:
      - {symptom: value, inputs: [nan, inf], got: nan}
  xla-quantizes-along-the-last-axis-only:
    kind: bug
    reason: XLA cannot compile a uniform quantization, or its inverse, whose axis is not the last.
    source: (rule) The spec holds in every mode. The same call works eagerly and in a graph.
    ops: [quantize_linear, dequantize_linear]
    modes: compiled
    symptom: unexpected-error
    message: "failed to legalize operation 'chlo.broadcast_"
  xla-triangular-solve-works-in-16-bits:
    kind: bug
    reason: XLA rounds each step of the substitution to the 16-bit type.
    source: (rule) A 16-bit kernel must accumulate in float32, as TensorFlow's matmul does.
    ops: solve_triangular
    dtypes: [float16, bfloat16]
    modes: compiled
    symptom: value
    max_of_terms: 0.016
  xla-divides-by-the-reciprocal-of-a-broadcast:
    kind: bug
    reason: XLA multiplies by the reciprocal of a divisor that is broadcast, which rounds twice.
    source: (rule) The Array API's section on accuracy demands that divide return the nearest representable value.
    ops: divide
    modes: compiled
    symptom: precision
    shape: broadcast
    max_ulp: 2
  xla-svd-squares-overflow:
    kind: bug
    reason: XLA's Householder steps square the elements without scaling them, so a matrix of 6e21 gives NaN in float32.
    source: (rule) The spec holds in every mode. The singular values are far inside the range, and are right eagerly.
    ops: [svd, svdvals]
    dtypes: float32
    modes: compiled
    symptom: value
    inputs: huge
    got: nan
  xla-resize-gradient-skips-a-pixel:
    kind: bug
    reason: >-
      Where an output lies exactly on a source pixel and the scale is inexact, as in 5 to 15 or 5 to 11, XLA may send its whole
      gradient to the next pixel.
    source: (rule) The spec holds in every mode. The forward pass reads the right pixel, and the eager gradient is right.
    ops: resize_bilinear
    modes: compiled
    symptom: gradient
    args: {align_corners: false}
    within: {size: [11, .inf]}
  xla-svd-stops-early-on-small-matrices:
    kind: bug
    reason: XLA's Jacobi sweeps stop at an absolute threshold, so a matrix with small elements is factored to few digits.
    source: (rule) The spec holds in every mode. The same matrix is factored to full precision eagerly, or under XLA once it is scaled up.
    ops: svd
    modes: compiled
    symptom: value
    cases: ["*-faint", "*-minute", "*squares-underflow*"]
  xla-moments-lose-a-nan:
    kind: bug
    reason: >-
      Under XLA, tf.nn.moments gives a variance of 0 for values that hold an infinity in a large tensor, where it is NaN in a
      small one. Keras's layer normalisation calls it.
    source: (rule) The spec holds in every mode. The same call gives NaN eagerly.
    ops: batch_norm
    modes: compiled
    symptom: value
    args: {mean: [null]}
    shape: long
    inputs: [inf, nan]
    expected: nan
    also:
      - {ops: [layer_norm, group_norm, instance_norm], symptom: value, shape: long, inputs: inf, expected: nan, got: inf}
  xla-ignores-the-seed:
    kind: convention
    reason: A random op with state draws other numbers after each tf.random.set_seed of the same seed.
    source: (documentation) TensorFlow's "Known issues" of XLA say that it ignores the seeds of stateful random ops.
    ops: [uniform, normal, truncated_normal, exponential, randint, randperm, bernoulli, multinomial, dropout]
    checks: values
    modes: compiled
    symptom: value
    message: the same seed gave another result
  xla-uniform-rounds-up-to-1:
    kind: bug
    reason: A bfloat16 draw is a wider one rounded to nearest, so 0.2% of the results from 0 to 1 are 1.
    source: (rule) The docstring of tf.random.uniform excludes the upper bound.
    ops: uniform
    dtypes: bfloat16
    modes: compiled
    symptom: value
    message: an impossible value
    computes: opconform.reference.departures.random.uniform_that_rounds_up
  xla-categorical-is-slow-for-many-samples:
    kind: bug
    reason: 65,565 samples from each of two rows of 50,257 classes take more than five minutes.
    source: (rule) A call must end in time. The same call ends within seconds eagerly.
    ops: multinomial
    modes: compiled
    devices: cpu
    symptom: timeout
    lengths: {weights: [null, [30000, 262144]]}
    within: {num_samples: [30000, .inf]}
  xla-fused-sum-of-bfloat16-is-nan:
    kind: bug
    reason: >-
      From 4,096 elements on, XLA hands a sum and the steps before it to the YNNPACK library, which gives NaN for the two
      clipped terms of this loss. It is right under XLA_FLAGS=--xla_cpu_experimental_ynn_fusion_type=.
    source: (rule) The spec holds in every mode. The same call is right eagerly, and for 4,095 elements.
    ops: binary_cross_entropy
    dtypes: bfloat16
    modes: compiled
    devices: cpu
    symptom: value
    args: {reduction: [mean, sum]}
    shape: long
    got: nan
  xla-copies-flush-bfloat16-subnormals:
    kind: bug
    reason: With AVX512-BF16, some of the loops that XLA compiles for a copy turn a subnormal bfloat16 into zero.
    source: (rule) The spec holds in every mode. The same call copies each element eagerly.
    ops: [broadcast_to, masked_scatter, zeropad2d, tt_pad]
    dtypes: bfloat16
    modes: compiled
    devices: cpu
    processor: avx512_bf16
    symptom: value
    expected: subnormal
    got: zero
  xla-takes-a-subnormal-for-zero-only-at-times:
    kind: bug
    reason: >-
      For a subnormal x, `x != 0` is false, but `is_finite(x) & (x != 0)` is true. So a logarithm that this guards
      is taken all the same, and is -inf.
    source: (rule) A conjunction is false if one of its parts is. Both are false eagerly.
    ops: frexp
    modes: compiled
    symptom: value
    inputs: subnormal
    got: [nan, limit]
  xla-update-of-an-empty-tensor-has-no-result:
    kind: bug
    reason: A strided update of an empty tensor sets no output, and the compilation fails.
    source: (rule) The spec holds in every mode. The same call works eagerly and in a graph.
    ops: [select_scatter, slice_scatter]
    modes: compiled
    symptom: unexpected-error
    shape: zero-size
    message: Missing xla_context 0-th output
  xla-expm-has-no-gradient:
    kind: bug
    reason: tf.linalg.expm squares in a loop with no stated limit, whose gradient XLA cannot compile.
    source: (rule) The spec holds in every mode. The same gradient works eagerly and in a graph.
    ops: matrix_exp
    checks: gradients
    modes: compiled
    symptom: unexpected-error
    message: XLA compilation requires a fixed tensor list size
  xla-gradient-of-a-quotient-squares-the-divisor:
    kind: bug
    reason: XLA turns x / y / y into x / (y * y), whose divisor underflows or overflows long before the gradient leaves the range.
    source: (rule) The spec holds in every mode. The same gradient is right eagerly.
    ops: divide
    dtypes: [bfloat16, float32]
    checks: gradients
    modes: compiled
    symptom: gradient
    message: grad y
    within: {y: &squares-to-zero [0, 1.1e-19]}
    got: [inf, nan]
    also:
      - {symptom: gradient, message: grad y, within: {y: &squares-to-inf [1.8e+19, .inf]}, got: zero}
      - {ops: addcdiv, symptom: gradient, message: grad tensor2, within: {tensor2: *squares-to-zero}, got: [inf, nan]}
      - {ops: addcdiv, symptom: gradient, message: grad tensor2, within: {tensor2: *squares-to-inf}, got: zero}
      - {ops: hypot, symptom: gradient, computes: opconform.reference.departures.ranges.hypot_over_a_square}
      - {ops: sinc, symptom: gradient, within: {x: [0, 3.5e-20]}, got: [inf, nan]}
  xla-gradient-of-a-norm-flushes-a-cube:
    kind: bug
    reason: >-
      XLA cubes the inverse deviation before it multiplies by the cotangent. From a deviation of 4e12 on the cube is flushed
      to zero, and the gradient silently lacks the term that comes from the variance.
    source: (rule) The spec holds in every mode. The same gradient is right eagerly.
    ops: layer_norm
    dtypes: [bfloat16, float32, float64]
    checks: gradients
    modes: compiled
    symptom: gradient
    computes: opconform.reference.departures.ranges.flushing_a_cube.layer_norm
    also:
      - {ops: rms_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.rms_norm}
      - {ops: group_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.group_norm}
      - {ops: instance_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.instance_norm}
      - {ops: cosine_similarity, symptom: gradient, computes: opconform.reference.departures.ranges.cosine_flushing_a_cube}
  xla-does-not-check-indices:
    kind: bug
    reason: >-
      An index that is out of range is clamped by a gather, and skipped by a scatter. take_along_axis works out a place in
      the flattened tensor first, in 32 bits, and so may read another row.
    source: (rule) The docstrings of tf.gather and tf.tensor_scatter_nd_update say that on a CPU it is an error.
    ops: [take, take_along_axis, embedding, gather_nd]
    checks: errors
    modes: compiled
    devices: cpu
    symptom: missing-error
    message: an index is out of range; it clamps
    also:
      - {ops: index_put, symptom: missing-error, message: an index is out of range; it skips}
      - {ops: take_along_axis, symptom: missing-error, message: an index is out of range; it wraps}
      - {ops: take_along_axis, symptom: value, cases: ["indices-out-of-range=*:-2^*", "indices-out-of-range=*:2^32+1-on-*"]}
  xla-quantization-does-not-check-its-axis:
    kind: bug
    reason: For an empty tensor the number of scales is not checked. An axis that x lacks kills the process.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: [quantize_linear, dequantize_linear]
    modes: compiled
    symptom: missing-error
    shape: zero-size
    message: the scales and zero points do not match the axis
    also:
      - {ops: dequantize_linear, checks: errors, symptom: crash, broken: [x-rank, axis-past-the-limit]}
  xla-randint-takes-an-empty-range:
    kind: bug
    reason: XLA does not check that minval is below maxval, and returns integers all the same.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: randint
    modes: compiled
    symptom: missing-error
    message: the range is empty
  xla-aborts-on-a-size-that-overflows:
    kind: bug
    reason: A result whose size overflows int64 fails a check inside the compiler, which aborts the process.
    source: (rule) No call may end the process. The same call raises eagerly.
    ops: eye
    checks: errors
    modes: compiled
    symptom: crash
    broken: rows-overflow
    also:
      - {ops: segment_sum, symptom: crash, cases: ["num_segments-huge=2^6[23]*"]}
