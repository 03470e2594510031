entries:
  unique-loses-nan:
    kind: bug
    reason: A NaN gets a count of 0, and its place in the inverse is uninitialised memory.
    source: The Array API's unique functions count each NaN once.
    ops: unique
    dtypes: floating
    symptom: [value, shape]
    inputs: nan
  searchsorted-sends-infinities-to-the-end:
    kind: bug
    reason: Any infinite value is placed at the end, even -inf.
    source: The Array API's searchsorted keeps the order; the docstring's note on inf does not foresee -inf.
    ops: searchsorted
    dtypes: floating
    symptom: value
    inputs: inf
  searchsorted-takes-any-side:
    kind: bug
    reason: An unknown side is taken for left.
    source: The docstring of paddle.searchsorted names only left and right.
    ops: searchsorted
    symptom: missing-error
    cases: side-unknown-on-*
  top-k-refuses-zero:
    kind: bug
    reason: A k of 0 raises, so a zero-size axis has no valid k.
    source: The docstring of paddle.topk sets no least k; torch, JAX and TensorFlow return zero-size tensors.
    ops: top_k
    symptom: unexpected-error
    args: {k: 0}
    message: must >= 1 or be a Tensor
  top-k-invents-elements-on-zero-size:
    kind: bug
    reason: On a zero-size tensor k is not checked, and the top 5 of no elements are five NaNs at index 0.
    source: With one element the same call raises.
    ops: top_k
    symptom: missing-error
    cases: k-too-large-on-zero-size*
  bincount-ignores-weights-when-empty:
    kind: bug
    reason: For an empty x the weights are never looked at, so the result is int64 and any length passes.
    source: The docstring of paddle.bincount asks for weights of the shape of x; with one element the result is a float.
    ops: bincount
    dtypes: floating
    symptom: [dtype, missing-error]
    shape: zero-size
    message: [has dtype int64, each number needs one weight]
  bincount-silently-stops-the-gradient:
    kind: bug
    reason: No gradient reaches the weights, and nothing says so.
    source: The result is linear in the weights; JAX differentiates it, and torch and TensorFlow raise.
    ops: bincount
    symptom: gradient
    message: none was returned
    got: zero
    also:
      - {modes: compiled, symptom: gradient, message: grad weights, got: zero}
  scalar-is-taken-for-a-vector:
    kind: bug
    reason: A tensor of rank 0 is read as a vector of one element, so an axis that it lacks is accepted.
    source: A tensor of rank 0 has no axis, and NumPy refuses the call.
    ops: [sort, argsort, logcumsumexp]
    symptom: missing-error
    cases: x-rank-too-low-*
    rank: [0, 0]
    args: {axis: [0, -1]}
