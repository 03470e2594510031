entries:
  unflatten-accepts-invalid-sizes:
    kind: bug
    reason: >-
      unflatten is a plain reshape and never compares the sizes with the axis. A size of 0 copies a length of x, and any
      sizes pass when another axis is empty.
    source: The docstring of paddle.unflatten asks that the product of the sizes equal the length of the axis.
    ops: unflatten
    symptom: missing-error
    cases: ["*zero-size*", "sizes-zero-for-a-length-*", "sizes-inferred-beside-zero-*"]
  reshape-zero-copies-a-length:
    kind: convention
    reason: A length of 0 means "as in x at this position", so shapes with a 0 that NumPy refuses can be valid.
    source: The docstring of paddle.reshape.
    ops: reshape
    symptom: missing-error
    cases: ["shape-zero-for-a-length-*", "shape-inferred-beside-zero-*"]
  reshape-to-one-element-shape-tensor:
    kind: bug
    reason: A shape tensor with one element is converted as if it were a scalar, which NumPy 2.4 refuses.
    source: The docstring of paddle.reshape allows a 1-D int32 tensor as the shape.
    ops: reshape
    checks: forms
    symptom: unexpected-error
    cases: "*-as-tensor"
    message: returned a result with an exception set
  permute-dims-accepts-too-few-axes:
    kind: bug
    reason: The number of axes is not compared with the rank, and the axes that are left out stay in place.
    source: The Array API's permute_dims takes a permutation of all the axes.
    ops: permute_dims
    symptom: missing-error
    cases: axes-too-few-*
pins:
  - ops: unflatten
    versions: ">=3.3"
    cases: zero-size-inferred-beside-zero
    raises: ValueError
    message: Provided sizes don't multiply up
  - ops: unflatten
    versions: ">=3.3"
    cases: zero-size-sizes-do-not-divide
    raises: ValueError
    message: The 'shape' attribute in ReshapeOp
