entries:
  max-pool-drops-nan:
    kind: bug
    reason: A NaN in a window may be dropped.
    source: >-
      (report) https://github.com/tensorflow/tensorflow/issues/125965 shows max_pool2d dropping a NaN in some channels and
      keeping it in others.
    ops: [max_pool?d, adaptive_max_pool2d]
    symptom: value
    expected: nan
  max-pool-starts-at-lowest-finite:
    kind: bug
    reason: The running maximum starts at the lowest finite number, which is returned for a window of -inf.
    source: (rule) The docstring of tf.nn.max_pool2d takes the maximum of the window's elements.
    ops: [max_pool?d, adaptive_max_pool2d]
    symptom: value
    expected: inf
    got: limit
  avg-pool-accumulates-in-16-bits:
    kind: bug
    reason: The sum and the count of a window are kept in the 16-bit type. In bfloat16 the count stops at 256.
    source: (rule) The spec's bound assumes float32 intermediates. torch accumulates 16-bit windows in float32.
    ops: avg_pool?d
    dtypes: [float16, bfloat16]
    symptom: value
    computes: &windows opconform.reference.departures.pools.avg_pool_of_tensorflow
    also:
      - {checks: jvp, symptom: gradient, computes: *windows}
      - {ops: [adaptive_avg_pool?d], symptom: value, computes: &bins opconform.reference.departures.pools.adaptive_avg_pool_of_tensorflow}
      - {ops: [adaptive_avg_pool?d], checks: jvp, symptom: gradient, computes: *bins}
  avg-pool3d-skips-the-lowest-value:
    kind: bug
    reason: The lowest finite number marks padding, so elements that equal it are left out of the mean, as are NaNs in the vector loop.
    source: (rule) The docstring of tf.nn.avg_pool3d takes the mean of the whole window.
    ops: [avg_pool3d, adaptive_avg_pool3d]
    symptom: value
    inputs: limit
    also:
      - {symptom: value, shape: long, inputs: nan, expected: nan}
  resize-bilinear-is-always-float32:
    kind: convention
    reason: The result is float32 whatever the input, so it takes no float64 cotangent either.
    source: (documentation) The docstring of tf.image.resize says that the result is float32 unless the method is the nearest neighbour.
    ops: [resize_bilinear, resize_bicubic, resize_trilinear]
    dtypes: [float16, bfloat16, float64]
    symptom: dtype
    message: has dtype float32
    also:
      - {checks: [gradients, hessian], symptom: unexpected-error, message: was expected to be a float tensor}
  bicubic-is-catmull-rom:
    kind: convention
    reason: With half-pixel centres the coefficient is -0.5, and the elements beyond the border are left out.
    source: (documentation) The docstring of tf.image.resize calls its bicubic method the interpolant of Keys, equivalent to the Catmull-Rom kernel.
    ops: resize_bicubic
    symptom: [value, gradient]
    args: {align_corners: false}
    computes: &from-a-table opconform.reference.departures.layers.bicubic_from_a_table
  bicubic-weights-come-from-a-table:
    kind: bug
    reason: A coordinate is rounded to one of 1,024 steps between two elements, so a float32 result has three or four digits.
    source: (rule) The spec's bound admits coordinates that are worked out in float32, as those of TensorFlow's bilinear method are.
    ops: resize_bicubic
    symptom: [value, gradient]
    args: {align_corners: true}
    computes: *from-a-table
  bicubic-has-no-16-bit-gradient:
    kind: bug
    reason: The backward rule returns no gradient for a 16-bit image, and nothing says so.
    source: (rule) The forward pass takes such an image, and the bilinear method gives its gradient.
    ops: resize_bicubic
    dtypes: [float16, bfloat16]
    symptom: gradient
    message: grad x (none was returned)
