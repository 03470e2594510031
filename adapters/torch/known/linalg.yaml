entries:
  det-gradient-is-zero-when-singular:
    kind: bug
    reason: The gradient is taken as det(a) times the inverse, and so is 0 for a singular matrix.
    source: >-
      (rule) The determinant is a polynomial, whose gradient is the matrix of cofactors; for [[1, 2], [2, 4]] that is [[4,
      -2], [-2, 1]].
    ops: det
    checks: [gradients, jvp]
    symptom: gradient
    cases: ["*-ties", "*-with-zeros", "*singular*"]  # the data that can be singular
    got: zero
  cdist-maximum-drops-nan:
    kind: bug
    reason: With p = inf, a NaN among the differences is skipped.
    source: (rule) torch.linalg.vector_norm of the same difference is NaN, as is the Array API's max.
    ops: cdist
    symptom: value
    args: {p: [inf]}
    expected: nan
  einsum-widens-plain-sums:
    kind: bug
    reason: A name in one operand alone is summed by torch.sum, so the result is int64 for some equations and not for others.
    source: >-
      (rule) The spec keeps the dtype. NumPy's einsum keeps the dtype, as torch's does for "ik,kj->ij"; the docstring of
      torch.einsum names no exception.
    ops: einsum
    dtypes: integer
    symptom: dtype
    args: {equation: ["kj->j", "bii->b"]}
    message: has dtype int64
    also:
      - {symptom: value, args: {equation: ["kj->j", "bii->b"]}, within: {got: [128, .inf]}, dtypes: [int8, int16, int32, uint8, uint16, uint32]}
  tensordot-broadcasts:
    kind: convention
    reason: A paired axis of length 1 is broadcast.
    source: (documentation) The docstring of torch.tensordot says that it "will deal with broadcasted dimensions".
    ops: tensordot
    symptom: missing-error
    cases: [paired-axes-do-not-broadcast, "[ab]-length=axis-?-to-1-on-*"]
  einsum-path-search-divides-by-zero:
    kind: bug
    reason: Where opt_einsum is installed, its search for an order of three operands divides 0 by 0 if an axis is empty.
    source: (rule) The spec admits the call. With two operands, or with torch.backends.opt_einsum.enabled off, an empty axis gives zeros.
    ops: einsum
    symptom: unexpected-error
    shape: zero-size
    message: DivisionUndefined
  bfloat16-product-of-odd-length-spoils-an-infinity:
    kind: bug
    reason: With AVX-512, where the summed axis has an odd length, an infinity in its last place gives NaN.
    source: >-
      (rule) The spec holds for every shape and layout. In any other place, or with an even length, or in float32, the same
      infinity gives an infinity.
    ops: [linear, matmul]
    dtypes: bfloat16
    devices: cpu
    processor: avx512f
    symptom: value
    inputs: inf
    expected: inf
    got: nan
  bfloat16-product-of-odd-length-reads-the-next-row:
    kind: bug
    reason: Where the summed axis has an odd length, a NaN or an infinity at the start of one row makes the row before it NaN.
    source: (rule) The samples of a batch are independent, as they are in torch.nn.functional.linear with an even length.
    ops: [lstm_cell, gru_cell]
    dtypes: bfloat16
    devices: cpu
    processor: avx512_bf16
    symptom: value
    shape: long
    inputs: [nan, inf]
    got: nan
    also:
      - {ops: [matmul, addmm], symptom: value, lengths: {a: [null, 65]}, inputs: [nan, inf], got: nan}
      - {ops: linear, symptom: value, lengths: {x: [null, 3]}, shape: long, inputs: [nan, inf], got: nan}
  kron-and-matrix-exp-view-their-inputs:
    kind: bug
    reason: They reshape with a view, which raises for some transposed inputs.
    source: (rule) The spec holds for every shape and layout.
    ops: [kron, matrix_exp]
    symptom: unexpected-error
    message: view size is not compatible with input tensor's size and stride
  lstsq-pivots-are-uninitialised:
    kind: bug
    reason: >-
      LAPACK reads which columns must come first from a buffer that is never cleared. Where those are nearly dependent,
      it stops at too low a rank, so the same call gives different results.
    source: (report) https://github.com/pytorch/pytorch/issues/187411 shows ranks that depend on what was in memory.
    ops: lstsq
    dtypes: [float32, float64, complex]
    devices: cpu
    symptom: value
    args: {rcond: [given]}
    computes: opconform.reference.departures.matrices.lstsq_stopping_at_too_low_a_rank
    also:
      - {symptom: value, data_class: all-zero, got: zero}  # columns of zeros are dependent under any cutoff
  matrix-exp-in-16-bits-is-wild:
    kind: bug
    reason: >-
      The call is accepted in 16 bits, but its series has wild coefficients. For a batch of zero matrices the diagonal is
      -21,072 in float16 and -1.3e30 in bfloat16, and most other results overflow.
    source: (rule) The docstring of torch.linalg.matrix_exp lists bfloat16. A dtype that has no kernel must be refused, as the other functions of torch.linalg refuse these.
    ops: matrix_exp
    dtypes: [float16, bfloat16]
    symptom: [value, gradient]
    got: [nan, inf]
    also:
      - {symptom: [value, gradient], within: {got: [1.0e+4, .inf]}}
      # If the norm is small, what lies off the diagonal stays in range.
      - {dtypes: float16, symptom: value, within: {expected: [0, 0.25]}}
      - {dtypes: bfloat16, symptom: value, computes: opconform.reference.departures.matrices.matrix_exp_of_wild_coefficients}
  vecdot-broadcasts-its-vectors:
    kind: convention
    reason: The two tensors are broadcast first, so a vector of one element, or a number, fits any other.
    source: (documentation) The docstring of torch.linalg.vecdot says that it "also supports broadcasting".
    ops: vecdot
    symptom: missing-error
    cases: ["[ab]-length=*-to-1-on-*", "[ab]-rank=0-on-*"]
  vecdot-of-vectors-ignores-the-axis:
    kind: bug
    reason: Two vectors are handed to vdot before the axis is checked.
    source: (rule) An axis that the tensors lack must be refused, as it is at any other rank.
    ops: vecdot
    symptom: missing-error
    rank: [1, 1]
    message: a tensor of rank 1 has no axis
