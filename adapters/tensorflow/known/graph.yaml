# What shows in tf.function, but not eagerly. What needs XLA is in xla.yaml.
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
  graph-conv-transpose-divides-by-a-zero-stride:
    kind: bug
    reason: In a graph a stride of zero is divided by before it is checked, which kills the process.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: [conv_transpose1d, conv_transpose2d]
    modes: [graph, compiled]
    symptom: crash
    broken: [stride-zero, stride-past-the-limit]
    message: SIGFPE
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
  grappler-reorders-a-product:
    kind: bug
    reason: >-
      The graph optimiser regroups a chain of products, so two large or two small factors may meet first. In geglu a gate
      of -1e20 and an up of 1e20 then give NaN, and not 0.
    source: (rule) The spec holds in every mode. The same call is right eagerly.
    ops: geglu
    modes: graph
    symptom: value
    got: [nan, inf]
    computes: opconform.reference.departures.tensorflow.geglu_multiplying_its_inputs_first
    also:
      - {ops: cosine_similarity, symptom: value, computes: opconform.reference.departures.tensorflow.cosine_multiplying_its_inputs_first}
  matmul-gradient-ignores-the-output-type:
    kind: bug
    reason: >-
      With an output_type, the gradient multiplies the cotangent by an operand of another dtype. That raises, or for
      bfloat16 under XLA gives a float32 gradient.
    source: (rule) A gradient has the dtype of its input. Under XLA the forward call is right.
    ops: matmul
    checks: gradients
    modes: [graph, compiled]
    symptom: unexpected-error
    args: {dtype: given}
    message: that does not match type
    also:
      - {dtypes: bfloat16, symptom: dtype, args: {dtype: float32}, message: has dtype float32}
  antialiased-resize-has-a-gradient-in-float32-alone:
    kind: bug
    reason: The gradient's kernel is handed the image as it came, and takes only float32.
    source: (rule) The forward call takes the image, and without antialias it has a gradient.
    ops: [resize_bilinear, resize_bicubic]
    checks: gradients
    modes: [graph, compiled]
    symptom: unexpected-error
    message: "'original_image' of 'ScaleAndTranslateGrad' Op has type"
