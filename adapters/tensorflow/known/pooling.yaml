entries:
  max-pool-drops-nan:
    kind: bug
    reason: A NaN in a window may be dropped.
    source: https://github.com/tensorflow/tensorflow/issues/125965
    ops: [max_pool2d]
    symptom: value
    expected: nan
  max-pool-starts-at-lowest-finite:
    kind: bug
    reason: The running maximum starts at the lowest finite number, which is returned for a window of -inf.
    source: The docstring of tf.nn.max_pool2d takes the maximum of the window's elements.
    ops: [max_pool2d]
    symptom: value
    expected: inf
    got: limit
