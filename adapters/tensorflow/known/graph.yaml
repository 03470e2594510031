# What shows in tf.function or under XLA alone.
entries:
  fused-conv-refuses-groups:
    kind: bug
    reason: The graph optimiser fuses a grouped convolution with its bias into a kernel that takes no groups.
    source: (rule) The spec holds in every mode. The same call works eagerly, and under XLA.
    ops: conv?d
    modes: graph
    devices: cpu
    symptom: unexpected-error
    message: Fused conv implementation does not support grouped convolutions
  rewritten-formula-flushes-the-smallest-normals:
    kind: bug
    reason: The rewritten formula scales x down on the way, so a result just above the smallest normal number is flushed to 0.
    source: (rule) The spec holds in every mode. The same call keeps it eagerly.
    ops: [asin, hardswish]
    dtypes: [bfloat16, float32]
    modes: [graph, compiled]
    symptom: value
    within: {expected: [1.17e-38, 3.6e-38]}
    got: zero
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
  graph-conv-transpose-divides-by-a-zero-stride:
    kind: bug
    reason: In a graph a stride of zero is divided by before it is checked, which kills the process.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: [conv_transpose1d, conv_transpose2d]
    modes: [graph, compiled]
    symptom: crash
    broken: stride-zero
    message: SIGFPE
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
      - {ops: [layer_norm, group_norm], symptom: value, shape: long, inputs: inf, expected: nan, got: inf}
  onednn-mish-loses-its-tail:
    kind: bug
    reason: The graph optimiser fuses mish into oneDNN's kernel, which cancels for negative x, so that mish(-17.5) is 0.
    source: (rule) The spec holds in every mode. The same call gives -4.4e-7 eagerly.
    ops: mish
    dtypes: [bfloat16, float32]
    modes: graph
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: value
    inputs: negative
    within: {x: [1.5, 93]}
    max_absolute: 1.1e-6
    also:
      # tf.vectorized_map traces a graph, even when it is called eagerly.
      - {modes: eager, checks: vmap, symptom: value, inputs: negative, within: {x: [1.5, 93]}, max_absolute: 1.1e-6}
  onednn-silu-underflows-early:
    kind: bug
    reason: The graph optimiser fuses silu into oneDNN's kernel, whose sigmoid is 0 below twice the smallest normal number.
    source: (rule) The spec holds in every mode. The same call gives -1.4e-36 for -87 eagerly.
    ops: silu
    dtypes: [bfloat16, float32]
    modes: graph
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: value
    inputs: negative
    within: {x: [86.6, 87.4]}
    got: zero
  onednn-linear-of-no-features-kills-the-process:
    kind: bug
    reason: The graph optimiser fuses a product with its bias, and where there is nothing to sum, oneDNN's error is not caught.
    source: (rule) The spec holds in every mode. The same call returns the bias eagerly.
    ops: linear
    modes: graph
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    shape: zero-size
    message: dnnl::error
