# Valid calls with an empty axis.
entries:
  conv-refuses-an-empty-filter:
    kind: bug
    reason: A filter with no channels is refused, though a sum of no terms is 0. The gradient of the transposed one is such a call.
    source: (rule) The docstring of tf.nn.conv2d defines the result as a sum over the channels, and asks for no least number.
    ops: conv?d
    symptom: unexpected-error
    shape: zero-size
    message: [filter must not have zero elements, filter depth must be, filter_depth must be]  # with oneDNN, and without
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, shape: zero-size, message: Depth of filter must not be 0}
      - {ops: "conv_transpose?d", checks: gradients, symptom: unexpected-error, shape: zero-size, message: filter must not have zero elements}
      - {ops: conv_transpose1d, symptom: unexpected-error, lengths: {weight: [null, 0, null]}, message: filter depth must be}
      - {ops: conv_transpose2d, symptom: unexpected-error, lengths: {weight: [null, 0, null, null]}, message: filter depth must be}

  conv-transpose3d-of-no-channels-is-left-unwritten:
    kind: bug
    reason: Where x has no channels the result is never written, so it holds whatever the memory held before.
    source: (rule) A sum of no terms is 0, which tf.nn.conv1d_transpose and tf.nn.conv2d_transpose give.
    ops: conv_transpose3d
    symptom: value
    lengths: {x: [null, 0, null, null, null]}
  resize-refuses-no-channels:
    kind: bug
    reason: An image with no channels is refused, though an empty batch is resized.
    source: (rule) The docstring of tf.image.resize gives the result the channels of the image, and asks for no least number.
    ops: resize_*
    symptom: unexpected-error
    shape: zero-size
    message: image must have at least one channel
  onednn-avg-pool-gradient-of-no-channels:
    kind: bug
    reason: For an image with no channels, oneDNN's backward kernel finds its empty result too small, and raises.
    source: (rule) A call that works forwards must have a gradient, as this one does with TF_ENABLE_ONEDNN_OPTS=0.
    ops: [avg_pool1d, avg_pool2d, adaptive_avg_pool1d, adaptive_avg_pool2d]
    checks: gradients
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: unexpected-error
    shape: zero-size
    message: Output only has 0 elements
