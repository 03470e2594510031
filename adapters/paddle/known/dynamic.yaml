entries:
  to-static-takes-minus-two-for-minus-one:
    kind: bug
    reason: >-
      to_static finds its programs by the hash of the Python arguments alone, and Python gives -1 and -2 the same hash. So
      after f(x, -1), the call f(x, -2) runs the program for -1. A scatter then writes out of bounds.
    source: (rule) A compiled function must compute what the function does. CacheKey.__eq__ in program_translator.py compares only hashes.
    ops: "*"
    modes: dynamic
    symptom: [value, gradient, shape]
    mistakes: [-1, -2]
    also:
      - {symptom: unexpected-error, message: Error, mistakes: [-1, -2]}
      - {ops: [scatter, scatter_add, scatter_reduce, take_along_axis], symptom: [crash, timeout], mistakes: [-1, -2]}

  unknown-shapes-are-taken-to-be-equal:
    kind: bug
    reason: >-
      atan2 and where broadcast only if the shapes differ while they are traced. Two unknown lengths are both -1 then, so
      the kernel gets tensors of unequal shapes. It raises, or reads past the end of the shorter one. Where the shapes do
      differ, atan2 asks to broadcast to a length of -1.
    source: (rule) The docstrings of paddle.atan2 and paddle.where say that their arguments broadcast, as they do in the eager mode.
    ops: atan2
    modes: dynamic
    symptom: [value, gradient, shape]
    shape: broadcast
    also:
      - {symptom: unexpected-error, message: InvalidArgumentError, shape: broadcast}
      - {ops: [where, xlogy], symptom: unexpected-error, message: &unequal [of Inputs(Condition) and Inputs, of Inputs(X) and Inputs(Y)]}
      - {ops: programs-*, symptom: unexpected-error, message: *unequal, steps: step* where|xlogy step*}

  unknown-lengths-are-computed-with-as-minus-one:
    kind: bug
    reason: >-
      Python code computes with a length while it is traced, and takes an unknown one for -1. So kl_div divides by -1, and
      select_scatter takes the index -1 for -2. tensordot multiplies such lengths, attention finds the counts of its heads
      equal, label smoothing takes the classes from the largest label, and expand_as returns a tensor with a length of -1.
      pinv does not see that a matrix is empty.
    source: (rule) A compiled function must compute what the function does. The same calls are right in the eager mode.
    ops: kl_div
    modes: dynamic
    symptom: [value, gradient]
    args: {reduction: batchmean}
    also:
      - {ops: select_scatter, symptom: [value, gradient], computes: opconform.reference.departures.copies.select_scatter_one_too_early}
      - {ops: cross_entropy, symptom: unexpected-error, message: "the axis dimension of Input(X) and Input(Label) should be equal"}
      - {ops: tensordot, symptom: unexpected-error, message: "The 'shape' in ReshapeOp is invalid"}
      - {ops: scaled_dot_product_attention, symptom: unexpected-error, message: "X_broadcast's shape[1] must be equal to Y_broadcast's shape[1]"}
      - {ops: copy, symptom: shape, message: negative length}
      - {ops: copy, symptom: crash, shape: zero-size, args: {source: given}}
      - {ops: copy, symptom: unexpected-error, shape: zero-size, message: The meta data must be valid}
      - {ops: pinv, symptom: unexpected-error, shape: zero-size, message: Cannot perform reduction along an axis}

  signbit-counts-unknown-lengths:
    kind: bug
    reason: >-
      signbit builds a list of prod(x.shape) ones while it is traced. With one unknown length that product is negative, so
      the list is empty, and the call raises or returns an empty tensor.
    source: (rule) The result of an elementwise op has the shape of its input.
    ops: signbit
    modes: dynamic
    symptom: unexpected-error
    message: Broadcast dimension mismatch
    also:
      - {symptom: shape, message: "has shape (0,"}

  unstack-aborts-on-an-unknown-length:
    kind: bug
    reason: The unknown length, -1, is taken for the number of outputs, and the process aborts with std::length_error.
    source: (rule) The docstring of paddle.unstack says that it raises a ValueError if the length is unknown.
    ops: unstack
    modes: dynamic
    symptom: crash
    message: cannot create std::vector larger than max_size

  static-divide-by-a-number-uses-its-reciprocal:
    kind: bug
    reason: >-
      In a program, x / number is scale(x, 1.0 / number). That rounds twice, and a divisor of 0 raises Python's
      ZeroDivisionError.
    source: (rule) The Array API demands that divide return the nearest representable value, and an infinity for a zero divisor.
    ops: divide
    modes: dynamic
    symptom: precision
    form: scalar
    max_ulp: 2
    also:
      - {symptom: unexpected-error, form: scalar, message: ZeroDivisionError}
