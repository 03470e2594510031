# Calls that give a keyword, or mix dtypes.
entries:
  alpha-adds-a-zero:
    kind: bug
    reason: y is multiplied by alpha through scale, y * alpha + 0, whose sum turns a product of -0.0 into 0.0.
    source: (rule) IEEE 754 makes -0.0 + -1 * 0.0 equal to -0.0.
    ops: [add, subtract]
    symptom: zero-sign
    args: {alpha: given}
    inputs: negative-zero

  divisor-scales-the-mean:
    kind: bug
    reason: >-
      The mean is multiplied by the size of the kernel and divided by divisor_override. Where a window holds fewer
      elements, the result is too large.
    source: (rule) The docstring of paddle.nn.functional.avg_pool2d says that divisor_override is used as the divisor.
    ops: [avg_pool2d, avg_pool3d]
    symptom: [value, gradient]
    args: {divisor: given}
    computes: opconform.reference.departures.keywords.mean_scaled_by_the_kernel

  divisor-of-zero-is-accepted:
    kind: bug
    reason: Only the type of divisor_override is checked.
    source: (rule) The spec refuses the call, as torch does.
    ops: [avg_pool2d, avg_pool3d]
    symptom: missing-error
    message: the divisor must not be zero

  soft-labels-keep-the-class-axis:
    kind: convention
    reason: With soft labels the unreduced loss keeps the axis of the classes, with a length of 1.
    source: (documentation) The docstring of paddle.nn.functional.cross_entropy gives this shape for soft_label=True.
    ops: cross_entropy
    symptom: shape
    args: {probabilities: given, reduction: none}

  empty-sum-ignores-dtype:
    kind: bug
    reason: The sum of an empty tensor has the dtype of x, whatever dtype is asked for.
    source: (rule) The docstring of paddle.sum says that dtype is that of the output, as it is for any other x.
    ops: [sum, nansum]
    symptom: dtype
    args: {dtype: given}
    shape: zero-size
    message: out has dtype

  sum-double-backward-ignores-dtype:
    kind: bug
    reason: >-
      The gradient of the cotangent has the dtype of x, and not the one that was asked for. So has a tangent, which
      Paddle takes from it, and forward over reverse gives zeros.
    source: (rule) paddle.sum(x.astype(dtype)) is the same function, and has the right derivatives.
    ops: [sum, nansum]
    checks: [jvp, hessian]
    symptom: dtype
    args: {dtype: given}
    message: tangent of out has dtype
    also:
      - {checks: hessian, symptom: gradient, args: {dtype: given}, form: forward-over-reverse, got: zero}

  sum-backward-cannot-convert-complex64:
    kind: bug
    reason: The backward pass of a complex128 sum with dtype complex64 raises as it converts the cotangent.
    source: (rule) The forward pass takes the call, and x.astype("complex64").sum() has a gradient.
    ops: sum
    dtypes: complex128
    checks: gradients
    symptom: unexpected-error
    args: {dtype: complex64}
    message: is not supported when casting data type
