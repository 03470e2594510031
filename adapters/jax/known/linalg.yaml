entries:
  det-of-order-3-cancels:
    kind: bug
    reason: >-
      A 3 by 3 determinant is the sum of six products, which cancel when the rows are nearly alike. In 16 bits nothing
      of the answer may be left.
    source: (rule) NumPy's det, which jnp.linalg.det follows, is backward stable, as JAX's is from order 4 on.
    ops: det
    symptom: value
    computes: opconform.reference.departures.det_of_six_products
    also:
      - {symptom: value, dtypes: float16, got: [nan, inf], within: {a: [32, .inf]}}
  det-derivative-needs-the-zero-pivot-last:
    kind: bug
    reason: >-
      From order 4 on, the derivative takes a zero pivot before the last to mean that two ranks are missing, and is zero.
      But one missing rank can give such a pivot too.
    source: (rule) The gradient is the matrix of cofactors. At diag(0, 2, 3, 4) one is 24, which JAX finds at diag(4, 3, 2, 0).
    ops: det
    checks: [gradients, jvp]
    symptom: gradient
    got: zero
    computes: opconform.reference.departures.matrices.det_open_at_an_early_zero_pivot
  det-gradient-of-an-empty-matrix:
    kind: bug
    reason: The gradient reads the last pivot, which a 0 by 0 matrix lacks.
    source: (rule) A call that works forwards must have a gradient.
    ops: det
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: [index is out of bounds for axis 0 with size 0, index is out of bounds for axis 1 with size 0]
  cdist-maximum-drops-nan-when-long:
    kind: bug
    reason: With p = inf this is jnp.max, which skips a NaN from 4,096 elements on.
    source: (rule) The Array API's vector_norm and max are NaN where an element is, as JAX's are on shorter tensors.
    ops: [cdist, pdist]
    symptom: value
    args: {p: [inf]}
    expected: nan
  cdist-gradient-at-zero:
    kind: bug
    reason: jnp.linalg.vector_norm differentiates its root at 0, so two points that coincide get NaN gradients.
    source: (rule) Every subgradient of a norm is finite; torch gives 0.
    ops: [cdist, pdist]
    symptom: gradient
    args: {p: [1.5, 2.0, 3.0]}
    got: nan
  solve-triangular-works-in-16-bits:
    kind: bug
    reason: Intermediate values are kept in the 16-bit type, so a small unknown beside large ones loses tens of ulp.
    source: (rule) Sums of 16-bit numbers are accumulated in float32, as jnp.matmul does.
    ops: solve_triangular
    dtypes: [float16, bfloat16]
    symptom: value
    max_of_terms: 0.02
  svd-hangs-on-an-infinity:
    kind: bug
    reason: A matrix with an infinity is handed to LAPACK unchecked, which never returns.
    source: (rule) A call must end, with an error as in torch or with NaN as for a matrix with a NaN.
    ops: svd
    devices: cpu
    symptom: timeout
    cases: not-finite,corner=inf
  einsum-plain-sums-in-16-bits:
    kind: bug
    reason: A name in one operand alone is summed in the 16-bit type, rounding after each term.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. jnp.sum, and einsum's own contractions, accumulate the same
      terms in float32.
    ops: einsum
    dtypes: [float16, bfloat16]
    symptom: value
    args: {equation: ["kj->j", "bii->b"]}
    max_of_terms: 0.1
    also:
      - {dtypes: float16, symptom: value, args: {equation: ["kj->j", "bii->b"]}, inputs: limit, got: inf}
  matrix-exp-is-halved-once-too-seldom:
    kind: bug
    reason: >-
      The number of halvings is rounded down where it must be rounded up, so Padé's approximant gets a matrix of up to
      twice the norm that it is good for. In float32 the exponential of a matrix of norm 30 may be off by 3%.
    source: (rule) The result must be accurate to rounding, as it is in SciPy and torch.
    ops: matrix_exp
    symptom: [value, gradient]
    computes: opconform.reference.departures.matrices.matrix_exp_halved_too_seldom
  matrix-rank-rtol-is-absolute:
    kind: bug
    reason: A given rtol is compared with the singular values as it is, and not multiplied by the largest.
    source: (rule) The docstring of jnp.linalg.matrix_rank and the Array API both give the cutoff as rtol * largest_singular_value.
    ops: matrix_rank
    symptom: value
    args: {rtol: [given]}
    computes: opconform.reference.departures.matrices.rank_above_an_absolute_cutoff
  matrix-rank-of-nothing:
    kind: bug
    reason: The default cutoff takes the largest singular value, and raises where there is none.
    source: (rule) An empty matrix has the rank 0, as it has when rtol is given.
    ops: matrix_rank
    symptom: unexpected-error
    shape: zero-size
    message: zero-size array to reduction operation max
  slogdet-of-order-2-takes-the-logarithm-last:
    kind: bug
    reason: For order 2 the determinant is worked out first, so the result is not finite where that leaves the dtype's range.
    source: (rule) The Array API has slogdet so that a determinant which overflows or underflows can be had.
    ops: slogdet
    symptom: value
    inputs: [huge, tiny]
    got: [inf, nan, zero]
    lengths: {a: [2, 2]}
    also:
      - {symptom: value, inputs: [huge, tiny], got: [inf, nan, zero], lengths: {a: [null, 2, 2]}}
      - {symptom: value, inputs: [huge, tiny], got: [inf, nan, zero], lengths: {a: [null, null, 2, 2]}}
      - {symptom: value, message: out0, inputs: huge, lengths: {a: [2, 2]}}  # a fused product overflows with either sign
      - {symptom: value, message: out0, inputs: huge, lengths: {a: [null, 2, 2]}}
      - {symptom: value, message: out0, inputs: huge, lengths: {a: [null, null, 2, 2]}}
      # In 16 bits the determinant is also rounded, and its logarithm is off by as much.
      - {dtypes: float16, symptom: value, message: out1, lengths: {a: [2, 2]}, max_of_terms: 0.001}
      - {dtypes: float16, symptom: value, message: out1, lengths: {a: [null, 2, 2]}, max_of_terms: 0.001}
      - {dtypes: bfloat16, symptom: value, message: out1, lengths: {a: [2, 2]}, max_of_terms: 0.008}
      - {dtypes: bfloat16, symptom: value, message: out1, lengths: {a: [null, 2, 2]}, max_of_terms: 0.008}

  lu-permutation-is-real:
    kind: convention
    reason: P is real even for a complex matrix.
    source: (documentation) The docstring of jax.scipy.linalg.lu says that it implements scipy.linalg.lu, whose P is real.
    ops: lu
    dtypes: complex
    symptom: dtype
    message: [out0 has dtype float32, out0 has dtype float64]
