entries:
  unflatten-accepts-invalid-sizes:
    kind: bug
    reason: >-
      unflatten is a plain reshape and never compares the sizes with the axis. A size of 0 copies a length of x, and any
      sizes pass when another axis is empty, but for a -1, which it then cannot infer.
    source: (rule) The docstring of paddle.unflatten asks that the product of the sizes equal the length of the axis.
    ops: unflatten
    symptom: missing-error
    cases: ["*zero-size*", "sizes-zero-for-a-length-*", "sizes-inferred-beside-zero-*"]
    also:
      - {symptom: missing-error, shape: zero-size, message: [the sizes multiply to, there must be at least one size]}
      - {symptom: unexpected-error, shape: zero-size, message: can be any number and is ambiguous}
  reshape-zero-copies-a-length:
    kind: convention
    reason: A length of 0 means "as in x at this position", so shapes with a 0 that NumPy refuses can be valid.
    source: (documentation) The docstring of paddle.reshape says that a 0 copies the corresponding dimension of x.
    ops: reshape
    symptom: missing-error
    broken: [shape-zero-for-a-length, shape-inferred-beside-zero]
    also:
      - symptom: missing-error  # each of these has a 0 in the shape
        cases: ["shape-zero=*", "shape-negative=-1,0-on-*", "x-length=*-on-x-empty=*"]
        message: [the sizes multiply to 0, no one size times 0]
  reshape-to-one-element-shape-tensor:
    kind: bug
    reason: A shape tensor with one element is converted as if it were a scalar, which NumPy 2.4 refuses.
    source: (rule) The docstring of paddle.reshape allows a 1-D int32 tensor as the shape.
    ops: reshape
    checks: forms
    symptom: unexpected-error
    form: tensor
    message: returned a result with an exception set
  permute-dims-accepts-too-few-axes:
    kind: bug
    reason: >-
      The number of axes is not compared with the rank, and the axes that are left out stay in place. Where one of
      those is also named, as in [2, 0] for rank 3, the heap is corrupted.
    source: (rule) The Array API's permute_dims takes a permutation of all the axes.
    ops: permute_dims
    symptom: missing-error
    broken: axes-too-few
    also:
      - {symptom: missing-error, broken: [axes-too-large, axes-too-negative], rank: [4, 6]}  # three axes
      - {symptom: missing-error, broken: [axes-list-length, x-rank], message: each axis must be named once}
      - {symptom: [crash, timeout], cases: ["axes-list-length=shorter-on-*"]}
  broadcast-to-rank-0-returns-x:
    kind: bug
    reason: An empty shape is read as "no shape given", so a tensor of any rank comes back as it is.
    source: (rule) The Array API's broadcast_to must raise where x does not broadcast to the shape.
    ops: broadcast_to
    symptom: missing-error
    broken: shape-rank-too-low
    also:
      - {symptom: missing-error, args: {shape: [[]]}, message: does not broadcast to ()}
  broadcast-to-takes-negative-lengths:
    kind: bug
    reason: A length of -2 is an internal code, and the public function lets it through, as it does any lower one.
    source: (rule) The docstring of paddle.broadcast_to gives a meaning to -1 alone.
    ops: broadcast_to
    symptom: missing-error
    cases: [negative-beside-zero, shape-negative-length-*]
    also:
      - symptom: missing-error
        cases: ["shape-negative=*", "shape-huge=*-2^*", "shape-overflow=-2^63,*"]
        message: [does not broadcast to, a length is negative]
  broadcast-to-one-element-shape-tensor:
    kind: bug
    reason: A shape tensor with one element is converted as if it were a scalar, which NumPy 2.4 refuses.
    source: (rule) The docstring of paddle.broadcast_to allows a 1-D int32 tensor as the shape.
    ops: broadcast_to
    checks: forms
    symptom: unexpected-error
    form: tensor
    message: [The expanded size (-1) for non-existing dimensions, returned a result with an exception set]
  one-tensor-has-no-backward-pass:
    kind: bug
    reason: paddle.broadcast_tensors and paddle.meshgrid take a single tensor, and their backward passes then ask for two.
    source: (rule) The result is that tensor, so its gradient is the cotangent.
    ops: [broadcast_arrays, meshgrid]
    checks: [gradients, jvp, hessian]
    symptom: unexpected-error
    message: [Expected at least 2 input tensors, Number of Inputs(Out@GRAD) should be larger than 1]
  broadcast-tensors-gradient-adds-in-float16:
    kind: bug
    reason: The gradient is added up in float16, so over 4,127 rows a sum of 5,208 stalls at 4,096.
    source: (rule) The spec's bound assumes a float32 accumulator for so long a sum.
    ops: broadcast_arrays
    dtypes: float16
    checks: gradients
    symptom: gradient
    shape_class: long-backward-sum
    sums: opconform.reference.summations.in_any_lanes
    computes: opconform.reference.departures.broadcasts.broadcast_arrays
  flip-and-squeeze-take-an-axis-twice:
    kind: bug
    reason: A repeated axis counts once, so flipping twice along it is not the identity.
    source: (rule) The spec refuses the call. NumPy, torch and JAX refuse a repeated axis, and Paddle's docstrings give it no meaning.
    ops: [flip, squeeze]
    symptom: missing-error
    message: an axis is named twice
  squeeze-keeps-longer-axes:
    kind: convention
    reason: An axis whose length is not 1 is left as it is.
    source: (documentation) The docstring of paddle.squeeze says that such a "dimension remain unchanged".
    ops: squeeze
    symptom: missing-error
    message: only an axis of length 1 can be removed
  pixel-shuffle-hangs-on-a-negative-factor:
    kind: bug
    reason: The factor's sign is not checked, and the kernel then never returns. A factor beyond int64 is read as -1.
    source: (rule) An invalid call must raise; torch refuses a factor that is not positive.
    ops: pixel_shuffle
    symptom: [timeout, crash]
    cases: [negative-factor, "factor-negative=*", "factor-huge=2^63-on-*"]
  repeat-refuses-zero:
    kind: bug
    reason: A count of 0 is refused as a number, though it is taken in a tensor of counts.
    source: >-
      (rule) The spec admits the call. NumPy, torch, JAX and TensorFlow give an empty axis, and the docstring of
      paddle.repeat_interleave sets no limit.
    ops: repeat
    symptom: unexpected-error
    args: {repeats: [0]}
    message: repeats should be larger than zero
  split-aborts-on-a-negative-count:
    kind: bug
    reason: A negative count reaches std::vector::reserve, whose exception aborts the process. One beyond int64 is read as -1.
    source: (rule) An invalid call must raise, as it does for a count of 0.
    ops: split
    symptom: crash
    cases: [negative-count, "parts-negative=-[12]-on-*", "parts-huge=-2^31-on-*", "parts-huge=2^63-on-*"]
  split-of-nothing-skips-its-checks:
    kind: bug
    reason: On an empty axis any lengths pass, and so does a count of 0.
    source: (rule) The spec refuses the call. Paddle refuses the same parts on an axis with elements.
    ops: split
    symptom: missing-error
    shape: zero-size
    broken: parts-*
    also:
      - {symptom: missing-error, shape: zero-size, message: the parts must add up to 0}
  tril-and-triu-take-32-bit-diagonals:
    kind: bug
    reason: The diagonal is a 32-bit attribute, so a larger one is refused.
    source: (rule) The Array API's tril and triu take any integer k, and Paddle's docstrings set no limit.
    ops: [tril, triu]
    symptom: unexpected-error
    message: exceeds int32 range
  unfold-invents-a-window:
    kind: bug
    reason: >-
      The number of windows is rounded towards zero, so a kernel that overhangs the image by less than a stride gets one
      window, filled up with zeros.
    source: (rule) The usual formula rounds down, which leaves no window; torch refuses the call.
    ops: unfold
    symptom: missing-error
    cases: window-is-one-too-long-*
    also:
      - {symptom: missing-error, broken: [kernel-past-the-limit, x-length, x-empty], message: no window fits}
  repeat-ignores-a-negative-output-size:
    kind: bug
    reason: Any negative output_size is taken for none.
    source: (rule) The docstring of paddle.repeat_interleave calls it the total size of the output, and torch refuses the call.
    ops: repeat
    symptom: missing-error
    message: the output size may not be negative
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
