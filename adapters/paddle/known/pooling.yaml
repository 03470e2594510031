entries:
  max-pool-drops-nan:
    kind: bug
    reason: A NaN is dropped or kept according to its place in the window.
    source: (rule) IEEE 754's maximum and the Array API's max propagate NaN.
    ops: [max_pool?d, adaptive_max_pool2d]
    symptom: value
    expected: nan
  max-pool-starts-at-float32-lowest:
    kind: bug
    reason: The running maximum starts at -3.4e38, which is returned for a window of -inf, or of lower float64 values.
    source: (rule) The docstring of paddle.nn.MaxPool2D defines the output as the maximum of the window's elements.
    ops: [max_pool?d, adaptive_max_pool2d]
    dtypes: float32
    symptom: value
    expected: inf
    got: limit
    also:
      - {dtypes: float64, symptom: value, expected: negative, got: negative, within: {x: [3.41e+38, .inf]}}
      - {dtypes: bfloat16, symptom: value, expected: inf, got: limit}
      # The adaptive pool then has the index -1, and the window's gradient goes to the last element of the plane before.
      - ops: adaptive_max_pool2d
        dtypes: float64
        checks: gradients
        symptom: gradient
        computes: opconform.reference.departures.paddle.adaptive_max_pool_writing_before_its_plane
      # No element equals that result, so none gets the window's gradient.
      - {dtypes: float64, symptom: gradient, inputs: negative, within: {wrt: [3.41e+38, .inf]}, got: zero}
  pool-ceil-mode-keeps-a-window-of-padding:
    kind: bug
    reason: ceil_mode adds a last window even where it holds no element of x, and its result is -3.4e38 or 0 / 0.
    source: (rule) The docstring of torch.nn.MaxPool2d ignores windows that would start in the right padding.
    ops: [max_pool?d, avg_pool?d]
    symptom: shape
    args: {ceil_mode: true}
    also:
      # The longer output does not fit the cotangent.
      - {checks: gradients, symptom: unexpected-error, args: {ceil_mode: true}, message: "'shape' in ReshapeOp is invalid"}
      - {modes: graph, symptom: unexpected-error, args: {ceil_mode: true}, message: the same as the shape of output}
  pool-accepts-an-empty-kernel:
    kind: bug
    reason: A kernel size of zero is not checked.
    source: (rule) A window of no elements has no maximum or mean, and torch and TensorFlow refuse it.
    ops: [max_pool?d, avg_pool?d]
    symptom: missing-error
    broken: [kernel-zero, kernel-past-the-limit]
  pool-divides-by-a-zero-stride:
    kind: bug
    reason: With SAME padding a stride of zero is divided by before it is checked, and SIGFPE kills the process.
    source: (rule) The spec refuses the call. With amounts of padding Paddle refuses the same stride with a ValueError.
    ops: [max_pool?d, avg_pool?d]
    symptom: crash
    cases: ["stride-zero*", "stride-past-the-limit=*low-on-*", "stride-negative=-1,0-on-*"]
    args: {padding: same}
  avg-pool-gradient-through-float32:
    kind: bug
    reason: The backward pass works out 1 / count in float32, so a float64 gradient is good to seven digits.
    source: (rule) The docstring of paddle.nn.functional.avg_pool2d lists float64.
    ops: [avg_pool?d, adaptive_avg_pool?d]
    dtypes: float64
    symptom: gradient
    max_absolute: 1.0e-6
  grid-sample-gradient-ignores-the-reflection:
    kind: bug
    reason: On the last row the gradient takes the next one for zeros, though the padding reflects.
    source: (rule) The result does not depend on that coordinate there, as Paddle's own forward pass shows.
    ops: grid_sample
    symptom: gradient
    message: grad grid
    cases: reflects-about-the-edge
    expected: zero
  resize-to-one-takes-the-first-element:
    kind: bug
    reason: For an output of length 1 the scale is set to 0, so the first element is taken and not the middle.
    source: (rule) The docstring of paddle.nn.functional.interpolate gives scale = input / output when align_corners is false.
    ops: resize_bilinear
    symptom: [value, gradient]
    args: {size: [[1, 1]], align_corners: false}
    computes: opconform.reference.departures.resize_to_the_first_element
    also:
      - ops: [resize_bicubic, resize_trilinear]
        symptom: [value, gradient]
        args: {align_corners: false}
        within: {size: [1, 1]}
        computes: opconform.reference.departures.layers.resize_to_one_at_the_edge
  resize-works-out-positions-in-float32:
    kind: bug
    reason: The source positions are float32, so a float64 result has four to seven digits.
    source: (rule) The docstring of paddle.nn.functional.interpolate lists float64.
    ops: [resize_bilinear, resize_bicubic, resize_trilinear]
    dtypes: float64
    symptom: value
    max_of_terms: 5.0e-4
    also:
      - {symptom: gradient, max_absolute: 1.0e-4}
  affine-grid-cuts-sizes-to-32-bits:
    kind: bug
    reason: The lengths are cut to 32 bits, so 2^62 + 1 rows give one row. Where that leaves 0, SIGFPE may kill the process.
    source: (rule) An invalid call must raise, and no tensor has such a size.
    ops: affine_grid
    symptom: missing-error
    broken: [size-huge, size-overflow]
    also:
      - {symptom: crash, broken: [size-huge, size-overflow]}
  affine-grid-ignores-extra-columns:
    kind: bug
    reason: The shape of theta is not checked, so one with a further row or column is accepted.
    source: (rule) The docstring of paddle.nn.functional.affine_grid gives theta the shape [N, 2, 3] or [N, 3, 4].
    ops: affine_grid
    symptom: missing-error
    broken: [theta-length, size-list-length]
