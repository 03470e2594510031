entries:
  conv-grouped-has-no-cpu-gradient:
    kind: bug
    reason: Grouped convolutions have no gradient on the CPU.
    source: (rule) The forward pass accepts groups, and the docstring of tf.nn.conv2d says nothing against their gradient.
    ops: [conv1d, conv2d]
    devices: cpu
    checks: [gradients, jvp, hessian]
    symptom: unexpected-error
    message: Gradients for grouped convolutions are not supported on CPU
    also:
      - {modes: graph, symptom: unexpected-error, message: filter_size does not have enough elements}
  conv-dilation-is-missing-on-the-cpu:
    kind: bug
    reason: The CPU kernels for conv3d, for gradients and for the transposed convolution take no dilation.
    source: (rule) The docstrings of tf.nn.conv3d and tf.nn.conv2d_transpose take dilations, and name no device that lacks them.
    ops: conv_transpose?d
    devices: cpu
    symptom: unexpected-error
    message: not yet support dilation rates larger than 1
    also:
      - ops: conv?d
        checks: [gradients, jvp, hessian]
        symptom: unexpected-error
        message: not yet support dilation rates larger than 1
      - {ops: conv3d, symptom: unexpected-error, message: only supports dilated rates of 1}
  conv-accumulates-in-16-bits:
    kind: bug
    reason: The sum of products is accumulated in the 16-bit type, and in float16 may overflow on the way.
    source: (rule) The spec's bound assumes float32 intermediates. tf.nn.conv2d accumulates the same terms in float32.
    ops: [conv3d, conv_transpose?d]
    dtypes: float16
    symptom: value
    max_of_terms: 0.01
    also:
      - {dtypes: bfloat16, symptom: value, max_of_terms: 0.024}
      # The gradient of conv2d's input is a transposed convolution.
      - {ops: conv2d, symptom: gradient, message: grad x, shape_class: network, max_of_terms: 0.002}
      - {ops: conv2d, symptom: gradient, message: grad x, shape_class: network,
         computes: opconform.reference.departures.tensorflow.conv_adding_its_channels_in_turn}
      - {ops: conv2d, dtypes: bfloat16, symptom: gradient, message: grad x, shape_class: network, max_of_terms: 0.016}
      # That of conv_transpose3d's input is a conv3d.
      - {ops: conv_transpose3d, symptom: gradient, message: grad x, shape: long, max_of_terms: 0.002}
      - {dtypes: float16, symptom: value, shape: long, within: {x: [16, .inf]}, got: [inf, nan]}
  conv3d-has-no-groups-on-the-cpu:
    kind: bug
    reason: The CPU kernel demands as many channels in the filter as in x.
    source: (rule) The docstring of tf.keras.layers.Conv3D takes groups, and tf.nn.conv2d accepts the like call on the CPU.
    ops: conv3d
    devices: cpu
    symptom: unexpected-error
    message: [must match last dimension of input, must have the same number of channels, must have the same depth]
  onednn-conv-of-no-images-keeps-their-shape:
    kind: bug
    reason: >-
      For an empty batch oneDNN's kernel returns at once, with the shape of x and with its arguments unchecked.
      The transposed one skips its checks for any empty tensor.
    source: (rule) With TF_ENABLE_ONEDNN_OPTS=0 the result has the shape that the docstring of tf.nn.conv2d gives.
    ops: conv?d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: [shape, unexpected-error]
    shape: zero-size
    message: ["has shape (0, ", Must provide as many biases]
    also:
      - {symptom: missing-error, broken: bias-*-mismatched, shape_class: zero-size}
      - {checks: vmap, symptom: unexpected-error, message: Incompatible shapes, shape: zero-size}
      - {ops: "conv_transpose?d", symptom: missing-error, broken: stride-zero, shape_class: zero-size}
      - {ops: "conv_transpose?d", symptom: missing-error, message: must be positive, broken: [stride-*, dilation-*], shape: zero-size}
      - {ops: "conv_transpose?d", symptom: missing-error, message: the channels do not match, shape: zero-size}
      - {ops: "conv_transpose?d", checks: gradients, symptom: shape, message: "grad x has shape (0, ", shape: zero-size}
  onednn-strided-one-tap-gradient-corrupts-the-heap:
    kind: bug
    reason: >-
      With a kernel of one tap, under 16 channels and a stride that divides the image, the threads of oneDNN's gradient of the
      weight write out of bounds. By chance that gradient is wrong, its kernel fails, or the process hangs or dies.
    source: (rule) The spec admits the call. The same call works with TF_ENABLE_ONEDNN_OPTS=0, on one thread, or with 16 channels.
    ops: conv2d
    dtypes: float32
    checks: gradients
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: &dies [crash, timeout]
    lengths: &one-tap {weight: [null, [1, 15], 1, 1]}
    args: &strided {stride: [[2, 2], [1, 3]], dilation: [[1, 1]], groups: 1}
    also:
      - symptom: &survives [gradient, unexpected-error]
        message: &of-the-weight [grad weight, BackpropFilter]
        lengths: *one-tap
        args: *strided
      - &in-1d
        ops: conv1d
        symptom: *dies
        lengths: {weight: [null, [1, 15], 1]}
        args: {stride: [[2], [3]], dilation: [[1]], groups: 1}
      - {<<: *in-1d, symptom: *survives, message: *of-the-weight}
      - &transposed
        ops: conv_transpose2d
        symptom: *dies
        lengths: *one-tap
        args: {output_padding: [[1, 1], [0, 2]], dilation: [[1, 1]], groups: 1}
      - {<<: *transposed, symptom: *survives, message: *of-the-weight}
      - &transposed-in-1d
        ops: conv_transpose1d
        symptom: *dies
        lengths: {weight: [null, [1, 15], 1]}
        args: {output_padding: [[1], [2]], dilation: [[1]], groups: 1}
      - {<<: *transposed-in-1d, symptom: *survives, message: *of-the-weight}
  conv3d-same-padding-goes-negative:
    kind: bug
    reason: >-
      With a stride well past the kernel, the SAME padding is negative and is not raised to 0, so the first elements are skipped.
      One tap with a stride of 3 picks [1, 4] from 0 to 5, not [0, 3].
    source: (rule) tf.nn.conv2d picks [0, 3] in the like call, as the notes on padding in the docstring of nn_ops give.
    ops: conv3d
    devices: cpu
    symptom: [value, gradient]
    args: {padding: same}
    computes: opconform.reference.departures.tensorflow.conv_with_negative_same_padding
    also:
      - ops: avg_pool3d
        symptom: [value, gradient]
        args: {padding: same}
        computes: opconform.reference.departures.tensorflow.avg_pool_with_negative_same_padding
      - ops: max_pool3d
        symptom: [value, gradient]
        args: {padding: same}
        computes: opconform.reference.departures.tensorflow.max_pool_with_negative_same_padding
  bias-gradient-adds-in-bfloat16:
    kind: bug
    reason: The gradient of tf.nn.bias_add is added up in bfloat16 itself, so 260 terms that add up to 338 give 364.
    source: (rule) The spec's bound assumes float32 intermediates. tf.reduce_sum accumulates the same terms in float32.
    ops: conv*d
    dtypes: bfloat16
    checks: gradients
    symptom: gradient
    message: grad bias
    shape_class: [network, many-gradients, long-backward-sum]
    sums: opconform.reference.summations.in_any_lanes
  bfloat16-convolution-reads-the-next-channel:
    kind: bug
    reason: >-
      With an odd number of input channels in a group, a NaN or an infinity in the next group or pixel makes outputs NaN that do
      not depend on it.
    source: (rule) An output depends only on its own window and group, as it does with TF_ENABLE_ONEDNN_OPTS=0.
    ops: conv1d
    dtypes: bfloat16
    processor: avx512_bf16
    symptom: value
    lengths: {weight: [null, odd, null]}
    inputs: [nan, inf]
    got: nan
    also:
      - {ops: conv2d, symptom: value, lengths: {weight: [null, odd, null, null]}, inputs: [nan, inf], got: nan}
