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
  conv-dilated-has-no-cpu-gradient:
    kind: convention
    reason: The CPU kernels for the gradient of a convolution, and so for its transpose, take no dilation.
    source: TensorFlow's own error says that they do not yet support it.
    ops: [conv1d, conv2d]
    devices: cpu
    checks: gradients
    symptom: unexpected-error
    message: Current CPU implementations do not yet support dilation rates larger than 1
