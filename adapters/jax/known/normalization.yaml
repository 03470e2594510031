entries:
  standardize-works-in-16-bits:
    kind: bug
    reason: >-
      jax.nn.standardize rounds the mean and the variance to the 16-bit input's type, so an offset of 1,000 deviations
      leaves no correct digit.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch and Keras keep the statistics of a 16-bit normalisation
      in float32.
    ops: [layer_norm, rms_norm, batch_norm, group_norm, instance_norm]
    dtypes: bfloat16
    symptom: value
    max_of_terms: 0.016
    also:
      - {dtypes: float16, symptom: value, max_of_terms: 0.002}
  standardize-squares-in-float16:
    kind: bug
    reason: jax.nn.standardize squares in float16, so one deviation above 256 makes the variance infinite and the row zero.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch and Keras keep the statistics of a 16-bit normalisation
      in float32.
    ops: [layer_norm, rms_norm, batch_norm, group_norm, instance_norm]
    dtypes: float16
    symptom: value
    inputs: huge
    also:
      - {checks: [gradients, jvp], symptom: gradient, inputs: huge, got: zero}
      - {checks: gradients, symptom: gradient, message: grad weight, inputs: huge, max_of_terms: 1.01}  # it lacks those rows
  standardize-rounds-epsilon-to-float16:
    kind: bug
    reason: Epsilon is added in float16, where BERT's 1e-12 is 0. So a row of equal elements gives 0 / 0.
    source: (rule) The docstring of jax.nn.standardize adds epsilon to the variance to avoid a division by zero.
    ops: layer_norm
    dtypes: float16
    symptom: value
    data_class: ones
    within: {eps: [0, 3.0e-8]}
    got: nan
  standardize-derivative-cubes-the-deviation:
    kind: bug
    reason: >-
      The derivative of rsqrt(v) is taken on its own, as rsqrt(v) / v, which is the deviation to the power of -3. In float16
      that overflows for a variance below 6e-4, and the gradient is infinite or NaN. For a huge deviation it underflows, and
      the gradient silently lacks the term that comes from the variance.
    source: (rule) The gradient is of the order of 1 / deviation, far inside the range, and the forward pass is right there.
    ops: layer_norm
    checks: [gradients, jvp]
    symptom: gradient
    computes: opconform.reference.departures.ranges.flushing_a_cube.layer_norm
    also:
      - {ops: rms_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.rms_norm}
      - {ops: batch_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.batch_norm}
      - {ops: group_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.group_norm}
      - {ops: instance_norm, symptom: gradient, computes: opconform.reference.departures.ranges.flushing_a_cube.instance_norm}
  norm-of-zeros-has-a-nan-gradient:
    kind: bug
    reason: jnp.linalg.vector_norm differentiates its root at 0, so a vector of zeros gets NaN gradients even under a floor.
    source: (rule) Below eps the op is x / eps, which is smooth.
    ops: [normalize, cosine_similarity]
    symptom: gradient
    inputs: zero
    got: nan
    also:
      - {symptom: gradient, args: {p: 3}, data_class: tiny, got: nan}  # the cubes underflow to zeros
  jitted-cosine-gradient-is-wrong-in-bfloat16:
    kind: bug
    reason: Under jit, with thousands of short rows against one vector, most elements of the gradient are wrong by about their own size.
    source: (rule) The same gradient is right under jax.disable_jit, and in float32.
    ops: cosine_similarity
    dtypes: bfloat16
    devices: cpu
    checks: gradients
    symptom: gradient
    shape_class: long-backward-sum
    shape: broadcast
