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
    ops: cdist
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
    ops: cdist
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
    also:
      - ops: eigvalsh
        symptom: gradient
        rank: [3, 6]
        computes: opconform.reference.departures_slopes.eigvalsh_with_the_first_cotangent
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
    devices: cpu
    symptom: value
    args: {rcond: [given]}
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
  vecdot-broadcasts-its-vectors:
    kind: convention
    reason: The two tensors are broadcast first, so a vector of one element, or a number, fits any other.
    source: (documentation) The docstring of paddle.linalg.vecdot takes 0-D tensors, and shapes that broadcast along the axis.
    ops: vecdot
    symptom: missing-error
    cases: ["[ab]-length=*-to-1-on-*", "[ab]-rank=0-on-*"]
