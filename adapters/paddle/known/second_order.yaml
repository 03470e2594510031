# The backward pass of a backward pass. Paddle's jvp is one, so these show in forward mode too.
entries:
  double-backward-needs-the-gradient-of-x:
    kind: bug
    reason: >-
      The second backward kernels of a power with a constant exponent, and of batch_norm in training, insist on writing the
      gradient of x. jvp asks only for that of the cotangent, so it raises even for x ** 2. hypot, var, std and the slope of
      acos are built on such a power.
    source: (rule) The same second pass works when the gradient of x is asked for too.
    ops: [hypot, var, std, acos]
    checks: [jvp, hessian]
    symptom: unexpected-error
    message: The output DenseTensor DX can not be nullptr
    also:
      - {ops: batch_norm, symptom: unexpected-error, args: {mean: [null]}, message: Required tensor shall not be nullptr}
      - {ops: cdist, symptom: unexpected-error, args: {may_expand: true}, message: DenseTensor DX can not be nullptr}
      - {ops: vector_norm, symptom: unexpected-error, args: {ord: [1, 2]}, message: DenseTensor DX can not be nullptr}
      - {ops: instance_norm, symptom: unexpected-error, message: The DX in InstanceNormDoubleGradInferMeta}

  higher-backward-cannot-fill-in-a-missing-gradient:
    kind: bug
    reason: >-
      Where one backward pass left a gradient out, as nothing needed it, the next tries to put zeros in its place, and fails
      an internal check. So concat has no second derivative if one of its tensors is constant, as the padding of tt_pad is.
    source: (rule) The same derivative of concat works when each of its tensors needs a gradient.
    ops: [concat, stack, conv_transpose1d, conv_transpose2d]
    checks: jvp
    symptom: unexpected-error
    cases: "*-alone"
    message: Unable to fill empty grad inputs
    also:
      - {ops: [tt_pad, causal_conv1d], checks: [jvp, hessian], symptom: unexpected-error, message: Unable to fill empty grad inputs}
      # In the third pass, after a jvp that left out the gradient of x.
      - ops: [sin, cos, sigmoid, glu, moe_routing, gru_cell, lstm_cell]
        checks: hessian
        symptom: unexpected-error
        form: forward-over-forward
        message: Unable to fill empty grad inputs

  divide-double-backward-crashes-for-a-constant-dividend:
    kind: bug
    reason: SIGSEGV kills the process in the jvp of 3 / y.
    source: (rule) The derivative is -3 / y^2, which the first backward pass gives.
    ops: divide
    checks: jvp
    symptom: crash
    cases: "*-y-alone"
    also:
      - {ops: addcdiv, symptom: crash, cases: "*-tensor2-alone"}

  conv-double-backward-is-cut-off:
    kind: bug
    reason: >-
      If x is constant, the gradient of the weight silently cannot be differentiated, so a jvp along the weight is zero.
      Nor can a second pass, so the jvp of a gradient or of a jvp keeps only the bias's term. conv3d raises there.
    source: (rule) A convolution is linear in its weight, so the tangent is the convolution of x with the weight's tangent.
    ops: [conv1d, conv2d]
    checks: jvp
    symptom: gradient
    cases: "*-weight-alone"
    got: zero
    also:
      - {checks: hessian, symptom: gradient, form: forward-over-reverse, message: [second grad x, second grad weight], got: zero}
      - checks: hessian
        symptom: gradient
        form: forward-over-forward
        computes: opconform.reference.departures.paddle.conv_of_the_bias_alone

  pad-double-backward-pads-with-the-constant:
    kind: bug
    reason: >-
      The second pass pads with `value`, not with zeros. So the gradient seems to depend on the cotangent of the padding,
      which the first pass drops.
    source: (rule) The gradient of pad is a slice of the cotangent, whatever the constant.
    ops: pad
    checks: hessian
    symptom: gradient
    message: grad of the cotangent
    args: {mode: constant}
    expected: zero
    within: {value: [1.0e-300, .inf]}

  elu-second-derivative-through-an-overflowing-exp:
    kind: bug
    reason: exp(x) is multiplied by a mask that is 0 for a positive x, so in float32 the second derivative at 89 is NaN.
    source: (rule) The docstring of paddle.nn.functional.elu gives x itself there, whose second derivative is 0.
    ops: elu
    dtypes: float32
    checks: hessian
    symptom: gradient
    within: {x: [86, .inf]}
    got: nan

  batch-norm-double-backward-refuses-inference:
    kind: bug
    reason: >-
      With given statistics the second pass raises, and advises use_global_stats=True. That is the default there, and
      passing it changes nothing.
    source: (rule) The op is then linear in x, and the first backward pass accepts the call.
    ops: batch_norm
    checks: [jvp, hessian]
    symptom: unexpected-error
    args: {mean: given}
    message: "`is_test = True` CANNOT be used in train program"

  complex-abs-double-backward-fails-to-cast:
    kind: bug
    reason: The second pass tries a cast of a complex tensor that Paddle cannot make, and raises an error about that cast.
    source: (rule) The magnitude is smooth away from 0, and the first backward pass accepts the call.
    ops: abs
    dtypes: complex
    checks: [jvp, hessian]
    symptom: unexpected-error
    message: is not supported when casting data type
    also:
      - {ops: vector_norm, symptom: unexpected-error, args: {ord: 1}, message: is not supported when casting data type}

  complex-log-double-backward-has-a-stray-conjugate:
    kind: bug
    reason: The second pass divides by the conjugate of x, as the first does, so the tangent of log is v / conj(x).
    source: (rule) The derivative of log along v is v / x.
    ops: log
    dtypes: complex
    checks: jvp
    symptom: gradient
    computes: opconform.reference.departures.paddle.log_with_a_conjugate_slope
  sinc-is-flat-at-zero:
    kind: bug
    reason: At 0 a mask puts a constant in the place of the formula, so the second derivative there is 0.
    source: (rule) The second derivative of sinc at 0 is -pi^2 / 3.
    ops: sinc
    checks: hessian
    symptom: gradient
    inputs: zero
    got: zero
