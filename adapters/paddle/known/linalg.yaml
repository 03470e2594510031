entries:
  matmul-integers-through-floats:
    kind: bug
    reason: >-
      Integer products are computed in floating point (int32 in float32, and a matrix times a vector always), so they
      lose their low bits past 2^24 or 2^53, and do not wrap.
    source: >-
      (rule) A sum of products of integers is an integer, and the spec asks for it exactly; paddle.matmul([[2**24 + 1, 0]],
      [1, 0]) is 2**24.
    ops: [matmul, tensordot]
    dtypes: [int32, int64]
    symptom: value
    inputs: wide-integer
    also:
      - {ops: matmul, symptom: value, within: {a: [256, .inf], b: [256, .inf]}}
      - {ops: int8_matmul, dtypes: [int8, uint8], symptom: value, expected: wide-integer, max_absolute: 1.0e+5}
  det-gradient-is-zero-when-singular:
    kind: bug
    reason: The gradient is taken as det(a) times the inverse, and so is 0 for a singular matrix.
    source: >-
      (rule) The determinant is a polynomial, whose gradient is the matrix of cofactors; for [[1, 2], [2, 4]] that is [[4,
      -2], [-2, 1]].
    ops: det
    symptom: gradient
    cases: ["*-ties", "*-with-zeros", "*singular*", "search*", "found-*"]
    got: zero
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
  addmm-refuses-rank-0:
    kind: bug
    reason: The added tensor broadcasts from ranks 1 and 2, but not from rank 0.
    source: (rule) The docstring of paddle.addmm sets no limit on its rank, and torch.addmm takes it.
    ops: addmm
    symptom: unexpected-error
    rank: [0, 0]
    message: The dimension of input should be 2 or 1
  addmm-factors-are-float32:
    kind: bug
    reason: alpha and beta are rounded to float32, so a float64 result has 7 digits; 0.7 * (1 @ 1) is 0.699999988.
    source: (rule) The docstring of paddle.addmm gives alpha * x @ y + beta * input, and names no narrower type for the factors.
    ops: addmm
    dtypes: [float64, complex128]
    symptom: [value, gradient]
    args: {alpha: [0.7]}
    max_of_terms: 6.0e-8
    also:
      - {symptom: [value, gradient], args: {beta: [0.3]}, max_of_terms: 6.0e-8}
  cdist-root-is-float32:
    kind: bug
    reason: The exponent 1/p is rounded to float32, so a float64 distance has 5 to 7 digits unless p is a power of two.
    source: (rule) The docstring of paddle.cdist gives the p-norm, in the dtype of the inputs.
    ops: [cdist, pdist]
    dtypes: float64
    symptom: value
    args: {p: [1.5, 3.0]}
    max_of_terms: 3.0e-5
    also:
      - {symptom: gradient, args: {p: [1.5, 3.0]}, max_absolute: 1.0e-4}
  cdist-maximum-drops-nan:
    kind: bug
    reason: With p = inf, a NaN among the differences is skipped in most positions.
    source: (rule) The Array API's max and vector_norm are NaN where an element is.
    ops: [cdist, pdist]
    symptom: value
    args: {p: [inf]}
    expected: nan
  cdist-expanded-gradient-at-zero:
    kind: bug
    reason: The expanded form differentiates its square root at 0, so two points that coincide get NaN gradients.
    source: (rule) Every subgradient of a norm is finite, and Paddle's other compute mode gives 0.
    ops: cdist
    symptom: gradient
    args: {p: [2.0], may_expand: [true]}
    got: [nan, inf]
  eigh-of-nothing-has-complex-values:
    kind: bug
    reason: For an empty complex matrix the eigenvalues keep its dtype.
    source: (rule) The Array API's eigh gives real eigenvalues, as Paddle does for any other matrix.
    ops: [eigh, eigvalsh]
    dtypes: complex
    symptom: dtype
    shape: zero-size
    message: [out0, out has dtype complex]
  einsum-diagonal-beside-a-contraction:
    kind: bug
    reason: After the diagonal of one operand is taken, its axes keep their old numbers, and a contraction then fails.
    source: >-
      (rule) The spec admits the equation, as NumPy, torch and TensorFlow do. The docstring of paddle.einsum both lists
      diagonals and calls them unimplemented.
    ops: einsum
    symptom: unexpected-error
    args: {equation: ["iik,kj->ij"]}
    message: The reduce dim index
  solve-triangular-ignores-the-rows-of-b:
    kind: bug
    reason: The rows of b are not compared with the order of a. With many more, the kernel reads outside a, and may crash.
    source: (rule) The docstring of paddle.linalg.triangular_solve asks for shapes [*, M, M] and [*, M, K].
    ops: solve_triangular
    symptom: missing-error
    message: b must have as many rows as a
    also:
      - {checks: errors, symptom: crash, cases: ["b-length=axis-0-much-longer-on-*"]}
  solve-triangular-unit-gradient:
    kind: bug
    reason: With a unit diagonal the gradient of a is never written, and holds whatever was in its memory.
    source: >-
      (rule) The docstring of paddle.linalg.triangular_solve says that the diagonal is "not referenced"; the other triangle
      is not either.
    ops: solve_triangular
    symptom: gradient
    args: {unit_diagonal: [true]}
    message: grad a
  svd-of-nothing-is-uninitialised:
    kind: bug
    reason: For an empty matrix with full_matrices, the square factor holds whatever was in its memory.
    source: (rule) The Array API's svd gives orthonormal factors; NumPy and torch return the identity.
    ops: svd
    symptom: value
    shape: zero-size
    args: {full_matrices: [true]}
  tensordot-broadcasts:
    kind: convention
    reason: A paired axis of length 1 is broadcast.
    source: (documentation) The docstring of paddle.tensordot says that it "supports tensor broadcast".
    ops: tensordot
    symptom: missing-error
    cases: [paired-axes-do-not-broadcast, "?-length=*-to-1-on-*"]
  cdist-of-no-rows-drops-the-batch:
    kind: bug
    reason: Where a or b has no rows, the result lacks the leading axes.
    source: (rule) The docstring of paddle.cdist gives the shape B x P x R.
    ops: cdist
    symptom: shape
    shape: zero-size
    also:
      - {modes: graph, symptom: unexpected-error, shape: zero-size, message: should be the same as the shape of output}
  eigh-gradient-reuses-the-first-cotangent:
    kind: bug
    reason: In a batch, the eigenvalues of every matrix get the first matrix's cotangent.
    source: (rule) The spec holds for every shape and layout. The same matrices, one at a time, get the right gradient.
    ops: eigh
    checks: gradients
    symptom: gradient
    rank: [3, 6]
    computes: opconform.reference.departures.eigh_with_the_first_cotangent
  linear-bias-is-broadcast:
    kind: bug
    reason: The bias is broadcast, so one bias fits any number of outputs, and one output any number of biases.
    source: (rule) The docstring of paddle.nn.functional.linear gives the bias the shape [out_features].
    ops: linear
    symptom: missing-error
    cases: [three-biases-for-one-output, bias-*-mismatched-on-*]
    lengths: {weight: [1, null]}
    also:
      - {symptom: missing-error, message: one bias for each row, lengths: {weight: [1, null]}}
      - {symptom: missing-error, broken: weight-first-axis-mismatched, lengths: {bias: [1]}}
  lstsq-does-not-pivot:
    kind: bug
    reason: >-
      Columns are not pivoted, as if LAPACK were told that they must stay in order. Where the first are nearly
      dependent, it stops at too low a rank. The wrong values are those of torch, whose buffer of pivots is never cleared.
    source: (rule) The result must minimise the residual, as it does with the same LAPACK driver in SciPy.
    ops: lstsq
    dtypes: [float32, float64, complex]
    devices: cpu
    symptom: value
    args: {rcond: [given]}
    computes: opconform.reference.departures.matrices.lstsq_stopping_at_too_low_a_rank
    also:
      - {symptom: value, data_class: all-zero, got: zero}  # columns of zeros are dependent under any cutoff
  lstsq-has-no-gradient:
    kind: bug
    reason: The solution is cut off from its inputs, with no error, so they get no gradient.
    source: (rule) The solution depends smoothly on a and b, and the other three frameworks differentiate it.
    ops: lstsq
    symptom: gradient
    message: none was returned
    got: zero
    also:
      - {checks: [jvp, hessian], symptom: unexpected-error, message: Null autograd_meta}
      - {modes: compiled, symptom: gradient, got: zero}
  vecdot-broadcasts-its-vectors:
    kind: convention
    reason: The two tensors are broadcast first, so a vector of one element, or a number, fits any other.
    source: (documentation) The docstring of paddle.linalg.vecdot takes 0-D tensors, and shapes that broadcast along the axis.
    ops: vecdot
    symptom: missing-error
    cases: ["[ab]-length=*-to-1-on-*", "[ab]-rank=0-on-*"]
  matrix-exp-is-halved-once-too-seldom:
    kind: bug
    reason: >-
      The number of halvings is rounded down where it must be rounded up, so Padé's approximant gets a matrix of up to
      twice the norm that it is good for. In float32 the exponential of a matrix of norm 30 may be off by 3%.
    source: (rule) The result must be accurate to rounding, as it is in SciPy and torch.
    ops: matrix_exp
    symptom: [value, gradient]
    computes: opconform.reference.departures.matrices.matrix_exp_halved_too_seldom
  matrix-exp-overwrites-what-it-saved:
    kind: bug
    reason: The loop that squares the result changes a saved tensor in place, so a matrix of a large norm has no gradient.
    source: (rule) A call that works forwards must have a gradient.
    ops: matrix_exp
    symptom: unexpected-error
    message: has been modified by an inplace operation
  matrix-exp-of-nothing:
    kind: bug
    reason: It takes the largest norm, and raises where there is none.
    source: (rule) An empty matrix or batch has an empty exponential, as in torch.
    ops: matrix_exp
    symptom: unexpected-error
    shape: zero-size
    message: Cannot perform reduction along an axis
  complex-frobenius-norm-does-not-conjugate:
    kind: bug
    reason: It is the root of the sum of the squares, and not of the squared magnitudes, so it is complex and wrong.
    source: (rule) The Array API's matrix_norm is real, and no norm is 0 for [[1, 1j]].
    ops: matrix_norm
    dtypes: complex
    symptom: [value, gradient]
    args: {ord: [fro]}
    also:
      - {symptom: dtype, args: {ord: [fro]}, message: has dtype complex}
  frobenius-gradient-adds-an-epsilon:
    kind: bug
    reason: 1e-12 is added to the norm that divides the gradient, which shrinks that of a tiny matrix.
    source: (rule) The gradient of a norm does not depend on the scale of its input.
    ops: matrix_norm
    symptom: gradient
    args: {ord: [fro]}
    data_class: tiny
    also:
      - {ops: pdist, symptom: gradient, args: {p: [1.5, 2.0, 3.0]}, data_class: tiny}
  matrix-norm-takes-a-vector:
    kind: bug
    reason: For the orders 1 and inf the two axes are taken modulo the rank, so both name the one axis of a vector.
    source: (rule) The Array API's matrix_norm takes matrices, and Paddle's other orders refuse a vector.
    ops: matrix_norm
    symptom: missing-error
    rank: [1, 1]
    args: {ord: [1, -1, inf, -inf]}
  complex-matrix-power-gradient-does-not-conjugate:
    kind: bug
    reason: The backward pass transposes the powers of a, and does not conjugate them.
    source: (rule) For n = 2 it must be the gradient of paddle.matmul(a, a).
    ops: matrix_power
    dtypes: complex
    symptom: gradient
    computes: opconform.reference.departures.matrices.matrix_power_with_no_conjugates
  complex-pinv-is-conjugated:
    kind: bug
    reason: The singular vectors are transposed and not conjugated, so the result is the conjugate of the right one.
    source: (rule) The pseudoinverse of a regular matrix is its inverse.
    ops: pinv
    dtypes: complex
    symptom: value
    computes: opconform.reference.departures.matrices.conjugate_pinv
  complex-pinv-gradient-mixes-the-phases:
    kind: bug
    reason: >-
      It is the gradient of the conjugate, but for one term. In the basis of the singular vectors, each element of the
      diagonal has the sum of all their imaginary parts.
    source: (rule) The gradient of the pseudoinverse of a regular matrix is that of its inverse.
    ops: pinv
    dtypes: complex
    checks: gradients
    symptom: gradient
    computes: opconform.reference.departures.matrices.pinv_mixing_the_phases
  eigvalsh-gradient-of-a-batch:
    kind: bug
    reason: In a batch, the gradient of a matrix is not made of its own eigenvectors, and is not even symmetric.
    source: (rule) The spec holds for every shape and layout. One matrix alone gets the right gradient.
    ops: eigvalsh
    symptom: gradient
    rank: [3, 6]
  pdist-takes-a-negative-order:
    kind: bug
    reason: The order is not checked.
    source: (rule) No distance has a negative order, and paddle.cdist refuses one.
    ops: pdist
    symptom: missing-error
    message: p must not be negative
  slogdet-takes-the-logarithm-last:
    kind: bug
    reason: The determinant is worked out first, so the result is infinite wherever that leaves the dtype's range.
    source: (rule) The Array API has slogdet so that a determinant which overflows or underflows can be had.
    ops: slogdet
    symptom: value
    message: out1
    within: {expected: [87, .inf]}
    got: inf
    also:
      - {symptom: value, message: out0, inputs: [huge, tiny], got: [nan, zero]}
      - {symptom: value, message: out0, shape: long, got: [nan, zero]}
      - {dtypes: complex, symptom: value, message: out1, within: {expected: [87, .inf]}, got: nan}
  complex-slogdet-divides-by-zero:
    kind: bug
    reason: The sign of a complex determinant of 0 is NaN.
    source: (rule) The docstring of paddle.linalg.slogdet gives (0, -inf) for a determinant of 0.
    ops: slogdet
    dtypes: complex
    symptom: value
    expected: zero
    got: nan
  slogdet-logarithm-is-complex:
    kind: convention
    reason: The sign and the logarithm come in one tensor, and so have one dtype.
    source: (documentation) The docstring of paddle.linalg.slogdet returns one tensor of shape (2, *).
    ops: slogdet
    dtypes: complex
    symptom: dtype
    message: out1
  slogdet-gradient-is-nan-beside-a-singular-matrix:
    kind: bug
    reason: One singular matrix in a batch makes the gradient of every matrix NaN.
    source: (rule) The spec holds for every shape and layout. Alone, the other matrices get the right gradient.
    ops: slogdet
    symptom: gradient
    rank: [3, 6]
    data_class: [ties, tame-with-zeros]
    got: nan
  svdvals-flattens-the-batch:
    kind: bug
    reason: Several leading axes come back as one.
    source: (rule) The Array API's svdvals keeps the leading axes, as paddle.linalg.svd does.
    ops: svdvals
    symptom: shape
    rank: [4, 6]
    message: out has shape
  trace-keeps-int32:
    kind: convention
    reason: int32 is summed in int32, and wraps.
    source: (documentation) The docstring of paddle.trace says that "the output data type is the same as input data type".
    ops: trace
    dtypes: int32
    symptom: dtype
    message: has dtype int32
  trace-adds-in-float16:
    kind: bug
    reason: float16 is accumulated in float16.
    source: (rule) Sums of 16-bit numbers are accumulated in float32.
    ops: trace
    dtypes: float16
    symptom: value
    computes: opconform.reference.drifts.trace
  complex-slogdet-sign-has-no-gradient:
    kind: bug
    reason: The sign of a complex determinant is taken for a constant.
    source: (rule) It turns smoothly with the matrix, and torch differentiates it.
    ops: slogdet
    dtypes: complex
    symptom: gradient
    computes: opconform.reference.departures.matrices.slogdet_with_a_constant_sign
  pdist-gradient-is-nan-below-order-1:
    kind: bug
    reason: Each point's distance from itself is worked out too and then dropped. Its infinite slope makes every gradient NaN.
    source: (rule) For points that differ in every coordinate the distance is smooth, whatever its order.
    ops: pdist
    symptom: gradient
    within: {p: [0.001, 0.999]}
    got: nan
