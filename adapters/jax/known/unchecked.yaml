# Invalid calls that return.
entries:
  take-fills:
    kind: convention
    reason: By default, an index out of range gives NaN.
    source: >-
      (documentation) The docstrings of jnp.take and jnp.take_along_axis say that the default mode, "fill", returns invalid
      values for indices out of bounds.
    ops: [take, take_along_axis]
    symptom: missing-error
    message: fills
  updates-out-of-range-are-dropped:
    kind: convention
    reason: An update whose index is out of range is not made.
    source: >-
      (documentation) The docstring of jax.Array.at, to which that of jnp.put_along_axis refers, says that by default
      indices out of bounds in set() and add() are dropped.
    ops: [scatter, index_put]
    symptom: missing-error
    message: skips
  one-hot-fills:
    kind: convention
    reason: An index out of range gives a row of zeros.
    source: (documentation) The docstring of jax.nn.one_hot says that indices outside the range are encoded as zeros.
    ops: one_hot
    symptom: missing-error
    message: fills
  symmetrizing-broadcasts-a-row:
    kind: bug
    reason: The matrix is added to its transpose before its shape is checked, so one row or column broadcasts to a square.
    source: (rule) The docstrings of jnp.linalg.cholesky and jnp.linalg.eigh ask for square matrices, and NumPy refuses others.
    ops: [cholesky, eigh, eigvalsh]
    symptom: missing-error
    message: the matrices must be square
    cases: a-length=*-to-1-*
  einsum-diagonal-of-unequal-axes:
    kind: bug
    reason: An axis of length 1 passes for any length even within one operand, so "ii->i" takes a matrix of 1 by 2.
    source: (rule) numpy.einsum, which jnp.einsum follows, refuses the call.
    ops: einsum
    symptom: missing-error
    message: the axes of a diagonal differ
    cases: operands-length=*-to-1-*
  tensordot-takes-a-negative-count:
    kind: bug
    reason: A negative number of axes is read as 0, as in NumPy, and gives the outer product.
    source: (rule) The Array API's tensordot asks for a number of axes that is not negative.
    ops: tensordot
    symptom: missing-error
    message: axes must lie between 0 and the ranks
    cases: [axes-negative=*, axes-past-the-limit=low-*, axes-huge=-*]
  repeat-of-rank-0-takes-any-axis:
    kind: bug
    reason: For a tensor of rank 0, the axis is never read.
    source: (rule) numpy.repeat, which jnp.repeat follows, then refuses any axis but 0 and -1.
    ops: repeat
    symptom: missing-error
    message: a tensor of rank 0 has no axis
  searchsorted-takes-any-sorter:
    kind: bug
    reason: The sequence is indexed with the sorter, whose shape and range are never checked.
    source: (rule) numpy.searchsorted, which jnp.searchsorted follows, refuses such a sorter, and the docstring names no rule.
    ops: searchsorted
    symptom: missing-error
    message: the sorter needs an index for each element
    broken: ["*-length", "*-empty", sorter-rank]
    also:
      - {symptom: missing-error, message: an index is out of range, broken: sorter-out-of-range}
  place-repeats-its-source:
    kind: convention
    reason: A source with too few elements is used again from its start.
    source: (documentation) The docstring of jnp.place says that values which are not enough are repeated.
    ops: masked_scatter
    symptom: missing-error
    message: the source has too few elements
  update-of-nothing-skips-its-checks:
    kind: bug
    reason: An update of an empty selection returns before its values are broadcast, so they may have any shape.
    source: (rule) The spec refuses the call, and so does NumPy.
    ops: [copy, segment_sum]
    symptom: missing-error
    shape: zero-size
    message: [do not broadcast, each row needs one id]
  segment-sum-drops-ids-out-of-range:
    kind: convention
    reason: A row whose id is out of range is in no segment.
    source: (documentation) The docstring of jax.ops.segment_sum says that by default such values are dropped.
    ops: segment_sum
    symptom: missing-error
    message: skips
    also:  # most other ids would break the promise, so no rule can be worked out
      - {symptom: missing-error, args: {is_sorted: true}, cases: "segment_ids-out-of-range=0:-*"}

  ragged-dot-takes-a-further-axis:
    kind: bug
    reason: The rank of the right operand is not checked, and a fourth axis goes into the result.
    source: (rule) The docstring of jax.lax.ragged_dot gives that operand the shape (g, k, n).
    ops: grouped_matmul
    symptom: missing-error
    broken: b-rank
    message: b a matrix for each group

  segment-sum-broadcasts-one-row:
    kind: bug
    reason: The rows are broadcast as the values of a scatter are, so a single one is added once for each id.
    source: (rule) The docstring of jax.ops.segment_sum gives each row of the data one id.
    ops: segment_sum
    symptom: missing-error
    cases: x-length=axis-0-to-1-*
    message: each row needs one id

  scaled-dot-takes-blocks-of-any-length:
    kind: convention
    reason: The length of a block follows from the number of scales, so one scale serves a whole row.
    source: (documentation) The docstring of jax.lax.scaled_dot asks only that the number of scales divides the inner length.
    ops: mx_matmul
    symptom: missing-error
    cases: scale_?-length=axis-1-to-1*
    message: each block of 32 elements needs a scale
