entries:
  unique-loses-nan:
    kind: bug
    reason: A NaN gets a count of 0, and its place in the inverse is uninitialised memory.
    source: (rule) The Array API's unique functions count each NaN once.
    ops: unique
    dtypes: floating
    symptom: [value, shape]
    inputs: nan
  searchsorted-sends-infinities-to-the-end:
    kind: bug
    reason: Any infinite value is placed at the end, even -inf.
    source: (rule) The Array API's searchsorted keeps the order; the docstring's note on inf does not foresee -inf.
    ops: searchsorted
    dtypes: floating
    symptom: value
    inputs: inf
  isin-misses-infinity-among-many:
    kind: bug
    reason: With many elements in y it uses searchsorted, which sends an infinity past the end, so +inf is never found.
    source: (rule) +inf equals itself, and the same call finds it among a few elements.
    ops: isin
    dtypes: floating
    symptom: value
    inputs: inf
    computes: opconform.reference.departures.paddle.isin_without_infinity
  isin-of-rank-0-reduces-every-axis:
    kind: bug
    reason: The comparisons are reduced over the axes of y. If it has none, that means all, and the result is one boolean.
    source: (rule) The Array API's isin has the shape of x, whatever that of y.
    ops: isin
    symptom: shape
    lengths: {y: []}
    message: has shape ()
  searchsorted-takes-any-side:
    kind: bug
    reason: An unknown side is taken for left.
    source: (rule) The docstring of paddle.searchsorted names only left and right.
    ops: searchsorted
    symptom: missing-error
    broken: side-unknown
  top-k-refuses-zero:
    kind: bug
    reason: A k of 0 raises, so a zero-size axis has no valid k.
    source: (rule) The docstring of paddle.topk sets no least k; torch, JAX and TensorFlow return zero-size tensors.
    ops: top_k
    symptom: unexpected-error
    args: {k: 0}
    message: must >= 1 or be a Tensor
  top-k-invents-elements-on-zero-size:
    kind: bug
    reason: On a zero-size tensor k is not checked, and the top 5 of no elements are five NaNs at index 0.
    source: (rule) The spec refuses the call. With one element the same call raises.
    ops: top_k
    symptom: missing-error
    message: k must lie between
    shape: zero-size
  bincount-ignores-weights-when-empty:
    kind: bug
    reason: For an empty x the weights are never looked at, so the result is int64 and any length passes.
    source: (rule) The docstring of paddle.bincount asks for weights of the shape of x; with one element the result is a float.
    ops: bincount
    dtypes: floating
    symptom: [dtype, missing-error]
    shape: zero-size
    message: [has dtype int64, each number needs one weight]
  bincount-silently-stops-the-gradient:
    kind: bug
    reason: No gradient reaches the weights, and nothing says so.
    source: (rule) The result is linear in the weights; JAX differentiates it, and torch and TensorFlow raise.
    ops: bincount
    symptom: gradient
    message: none was returned
    got: zero
    also:
      - {modes: compiled, symptom: gradient, message: grad weights, got: zero}
  scalar-is-taken-for-a-vector:
    kind: bug
    reason: A tensor of rank 0 is read as a vector of one element, so an axis that it lacks is accepted.
    source: (rule) The spec refuses the call. A tensor of rank 0 has no axis, and NumPy refuses the call.
    ops: [sort, argsort, logcumsumexp]
    symptom: missing-error
    broken: [x-rank-too-low, x-rank]
    rank: [0, 0]
    args: {axis: [0, -1]}
  unique-corrupts-the-heap-below-axis-minus-1:
    kind: bug
    reason: Of the negative axes only -1 is counted from the end. Any other is used as an index, and writes outside an array.
    source: (rule) A valid call must not crash. NumPy, torch, JAX and TensorFlow count any negative axis from the end.
    ops: unique
    symptom: [crash, timeout, shape, value]
    args: {axis: [-2, -3, -4]}
    also:
      - {symptom: unexpected-error, args: {axis: [-2, -3, -4]}, message: [MemoryError, ValueError, RuntimeError]}
  unique-flattens-the-inverse:
    kind: convention
    reason: With no axis the inverse is a vector, whatever the shape of x.
    source: (documentation) The docstring of paddle.unique says that with no axis "the input will be flattened".
    ops: unique
    symptom: shape
    args: {may_flatten: [true]}
    message: out1 has shape
  unique-returns-an-empty-tensor-as-it-is:
    kind: bug
    reason: A zero-size x is returned as it is, with no inverse and no counts. It is not flattened, nor is the axis looked at.
    source: (rule) As in NumPy, the inverse has an element for each slice, the axis must exist, and with none the result is a vector.
    ops: unique
    symptom: [shape, missing-error]
    shape: zero-size
    args: {axis: [given]}
    also:
      - {symptom: shape, shape: zero-size, args: {may_flatten: [true]}, message: out0 has shape}
