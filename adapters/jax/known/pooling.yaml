entries:
  max-pool-drops-nan-in-large-tensors:
    kind: bug
    reason: From about 4,096 elements on, lax.reduce_window with lax.max may drop a NaN that it keeps in a smaller tensor.
    source: (rule) lax.max propagates NaN, as IEEE 754's maximum does.
    ops: max_pool?d
    symptom: value
    shape: long
    expected: nan
  avg-pool-accumulates-in-16-bits:
    kind: bug
    reason: lax.reduce_window adds up a window in the 16-bit type itself. In bfloat16 the count of a large one stops at 256.
    source: (rule) The spec's bound assumes float32 intermediates. jax.numpy.sum and jax.numpy.mean accumulate 16-bit inputs in float32.
    ops: avg_pool?d
    dtypes: bfloat16
    symptom: value
    computes: &in-16-bits opconform.reference.departures.pools.avg_pool_of_xla
    max_of_terms: 0.004  # of the undivided sum, so it is the tighter of the two only in a small window
    also:
      - {dtypes: float16, symptom: value, computes: *in-16-bits, max_of_terms: 0.0005}
      - {dtypes: float16, symptom: value, computes: *in-16-bits, got: [inf, nan]}
      - {dtypes: [float16, bfloat16], checks: jvp, symptom: gradient, computes: *in-16-bits}
  resize-spreads-nan-over-the-image:
    kind: bug
    reason: Resizing is a product with a dense matrix of weights, so one NaN or infinity makes whole rows and columns NaN.
    source: (rule) The docstring of jax.image.resize promises linear interpolation, in which only the neighbours count.
    ops: [resize_bilinear, resize_bicubic, resize_trilinear]
    symptom: value
    inputs: [nan, inf]
    got: nan
    also:
      - {ops: resize_bicubic, symptom: value, inputs: limit, got: nan}  # the first axis overshoots to infinity
  resize-takes-a-negative-size:
    kind: bug
    reason: A negative size may be read as zero.
    source: (rule) The spec refuses the call. jax.numpy refuses a negative length in any other shape.
    ops: resize_*
    symptom: missing-error
    broken: size-negative
    also:
      - {symptom: missing-error, message: no size may be negative}
