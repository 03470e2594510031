entries:
  qr-squares-leave-the-range:
    kind: bug
    reason: >-
      Householder vectors are normed without scaling. Where the squares overflow the factors are NaN, and where they
      underflow the part below the diagonal is silently dropped.
    source: (rule) The spec asks that Q R equal the matrix, as it does in NumPy and torch. The Array API sets no accuracy for qr.
    ops: qr
    dtypes: [float32, complex64]
    symptom: value
    inputs: huge
    got: [nan, inf]
    also:
      - {symptom: value, inputs: tiny, message: Q R, max_absolute: 1.0e-18}
  qr-works-in-float16:
    kind: bug
    reason: The reflections are worked out in float16, so they lose several ulp, and their squares leave its range from 256 up and from 2^-7 down.
    source: (rule) Sums of 16-bit numbers are accumulated in float32, as tf.matmul does.
    ops: qr
    dtypes: float16
    symptom: value
    max_of_terms: 0.05
    also:
      - {symptom: value, within: {a: [32, .inf]}, got: [nan, inf]}
      - {symptom: value, inputs: tiny, got: [nan, inf]}
      - {symptom: value, inputs: tiny, message: Q R, max_absolute: 0.02}
  einsum-sums-in-16-bits:
    kind: bug
    reason: Terms are added in the 16-bit type, so 5,000 ones sum to 2,048 in float16.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. tf.matmul accumulates the same products in float32, as torch's
      einsum does.
    ops: einsum
    dtypes: [float16, bfloat16]
    symptom: value
    max_of_terms: 0.04
    also:
      - symptom: value  # terms of one sign stall the sum
        shape: long
        checks: values
        data_class: [positive, offset, ones, far-below, cancelling]
        max_of_terms: 1.0
      - {symptom: value, inputs: [limit, huge], got: [nan, inf], dtypes: float16}
      - {symptom: value, inputs: limit, got: [nan, inf]}
      - {symptom: value, shape: long, got: [nan, inf], dtypes: float16}
      - {checks: [gradients, jvp], symptom: gradient, max_of_terms: 0.04}  # the gradient of an einsum is an einsum
  cdist-gradient-at-zero:
    kind: bug
    reason: tf.norm differentiates its root at 0, so two points that coincide get NaN gradients.
    source: (rule) Every subgradient of a norm is finite; torch gives 0.
    ops: [cdist, pdist]
    symptom: gradient
    args: {p: [1.5, 3.0]}
    got: nan
  eigh-values-are-complex:
    kind: convention
    reason: The eigenvalues of a complex matrix have its dtype, so they take no real cotangent either.
    source: (documentation) The docstring of tf.raw_ops.SelfAdjointEigV2 says that e "has the same type as input".
    ops: [eigh, eigvalsh]
    dtypes: complex
    symptom: dtype
    message: [out0, out has dtype complex]
    also:
      - checks: gradients
        symptom: unexpected-error
        message: [to be a float tensor but is a complex64 tensor, to be a double tensor but is a complex128 tensor]
  tensordot-compares-only-the-products:
    kind: bug
    reason: The paired axes are flattened before they are compared, so (2, 3) is contracted with (3, 2).
    source: (rule) The Array API's tensordot says that paired axes must be equal, so the spec refuses the call.
    ops: tensordot
    symptom: missing-error
    cases: lengths-differ-but-not-their-product
    also:
      - {symptom: missing-error, message: the paired axes differ, shape: zero-size}  # both products are 0
      - {symptom: missing-error, message: the paired axes differ, broken: axes-repeated}
  eigh-gradient-is-lower-triangular:
    kind: convention
    reason: The gradient of each pair of mirrored elements goes whole to the lower one, and not half to each.
    source: (documentation) The docstring of tf.linalg.eigh says that only the lower triangular part of each matrix is referenced.
    ops: eigh
    checks: [gradients, hessian]
    symptom: gradient
    computes: opconform.reference.departures.eigh_of_the_lower_triangle
    also:
      - ops: eigvalsh
        symptom: gradient
        computes: opconform.reference.departures.matrices.eigvalsh_of_the_lower_triangle
  largest-of-no-gaps-is-negative:
    kind: bug
    reason: tf.norm of order inf starts its maximum at -inf, so points with no coordinates are -inf apart.
    source: (rule) No norm is negative, and torch.cdist gives 0.
    ops: [cdist, pdist]
    symptom: value
    shape: zero-size
    args: {p: [inf]}
    got: inf
  cross-pads-and-broadcasts-its-vectors:
    kind: bug
    reason: A vector of two elements gets a zero for its third, as in older NumPy, and one of a single element is broadcast.
    source: (rule) The Array API's cross must raise unless both vectors have three elements.
    ops: cross
    symptom: missing-error
    message: [the vectors differ in length, the vectors must have three elements]
    cases: ["[ab]-length=*-to-1-on-*", "[ab]-length=*-shorter-on-*", "[ab]-rank=*", "axis-*"]
  lstsq-squares-leave-the-range:
    kind: bug
    reason: It solves the normal equations without scaling, so the result is 0 or NaN where the squares of a leave the range.
    source: (rule) No step may leave the dtype's range where the result does not.
    ops: lstsq
    dtypes: [float32, complex64]
    symptom: value
    inputs: [huge, tiny]
    got: [zero, nan, inf]
  lu-refuses-singular-matrices:
    kind: convention
    reason: A pivot of 0 raises an error.
    source: (documentation) The docstring of tf.linalg.lu says that "the input has to be invertible".
    ops: lu
    symptom: unexpected-error
    message: Input is not invertible
  matrix-exp-is-halved-once-too-seldom:
    kind: bug
    reason: >-
      The number of halvings is rounded down where it must be rounded up, so Padé's approximant gets a matrix of up to
      twice the norm that it is good for. In float32 the exponential of a matrix of norm 30 may be off by 3%.
    source: (rule) The result must be accurate to rounding, as it is in SciPy and torch.
    ops: matrix_exp
    symptom: [value, gradient]
    computes: opconform.reference.departures.matrices.matrix_exp_halved_too_seldom
  complex-slogdet-sign-has-no-gradient:
    kind: bug
    reason: The sign of a complex determinant is taken for a constant.
    source: (rule) It turns smoothly with the matrix, and torch differentiates it.
    ops: slogdet
    dtypes: complex
    symptom: gradient
    message: tangent of out0
    got: zero
  slogdet-logarithm-is-complex:
    kind: convention
    reason: The logarithm of a complex matrix has its dtype, so it takes no real cotangent either.
    source: (documentation) The docstring of tf.linalg.slogdet says that log_abs_determinant "has the same type as input".
    ops: slogdet
    dtypes: complex
    symptom: dtype
    message: out1
    also:
      - checks: gradients
        symptom: unexpected-error
        message: [to be a float tensor but is a complex64 tensor, to be a double tensor but is a complex128 tensor]
