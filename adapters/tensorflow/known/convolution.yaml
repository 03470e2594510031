entries:
  conv-grouped-has-no-cpu-gradient:
    kind: convention
    reason: Grouped convolutions have no gradient on the CPU.
    source: TensorFlow's own error says so, and invites a feature request.
    ops: [conv1d, conv2d]
    devices: cpu
    checks: gradients
    symptom: unexpected-error
    message: Gradients for grouped convolutions are not supported on CPU
  conv-dilation-is-missing-on-the-cpu:
    kind: convention
    reason: The CPU kernels for conv3d, for gradients and for the transposed convolution take no dilation.
    source: TensorFlow's own error says that they do not yet support it.
    ops: conv_transpose2d
    devices: cpu
    symptom: unexpected-error
    message: do not yet support dilation rates larger than 1
    also:
      - ops: [conv1d, conv2d]
        checks: gradients
        symptom: unexpected-error
        message: do not yet support dilation rates larger than 1
      - {ops: conv3d, symptom: unexpected-error, message: only supports dilated rates of 1}
  conv-accumulates-in-float16:
    kind: bug
    reason: A long sum is accumulated in float16.
    source: tf.nn.conv2d accumulates the same terms in float32.
    ops: [conv3d, conv_transpose2d]
    dtypes: float16
    symptom: value
    max_of_terms: 0.003
