entries:
  bincount-ignores-weights-when-empty:
    kind: bug
    reason: For an empty x the weights are never looked at, so the result is int64, has no gradient, and any length passes.
    source: (rule) The docstring of torch.bincount asks for weights of the size of x; with one element the result is a float.
    ops: bincount
    dtypes: floating
    symptom: [dtype, missing-error, unexpected-error]
    shape: zero-size
    message: [has dtype int64, each number needs one weight, does not require grad]
  bincount-16-bit-weights-in-float64:
    kind: bug
    reason: 16-bit weights give a float64 result.
    source: (rule) The spec keeps the dtype. float32 weights keep their dtype, and the docstring of torch.bincount names no exception.
    ops: bincount
    dtypes: [float16, bfloat16]
    symptom: dtype
    message: has dtype float64
  bincount-has-no-gradient:
    kind: bug
    reason: The backward pass to the weights raises.
    source: (rule) The result is linear in the weights, and the docstring of torch.bincount has a note on its gradients.
    ops: bincount
    checks: gradients
    symptom: unexpected-error
    message: derivative for aten::bincount is not implemented
  isin-finds-integers-that-round-alike:
    kind: bug
    reason: >-
      With many elements in y, the integers of x are made distinct, and only then rounded to y's dtype. Those that round
      alike find each other, so int32 [8193, 8194] among float16 0 to 39 gives [True, False].
    source: (report) https://github.com/pytorch/pytorch/issues/194725 has this cause, with 4097 and 4098.
    ops: isin
    dtypes: integer
    symptom: value
    args: {y_type: [float16, bfloat16, float32]}
    computes: opconform.reference.departures.keywords.isin_finding_its_own_neighbours
  scalar-is-taken-for-a-vector:
    kind: bug
    reason: A tensor of rank 0 is read as a vector of one element, so an axis that it lacks is accepted.
    source: (rule) The spec refuses the call. A tensor of rank 0 has no axis, and NumPy refuses the call.
    ops: [sort, argsort, logcumsumexp]
    symptom: missing-error
    broken: [x-rank-too-low, x-rank]
    rank: [0, 0]
    args: {axis: [0, -1]}
  unique-refuses-empty-slices:
    kind: bug
    reason: Along an axis, it raises if any other axis is empty.
    source: (rule) The docstring of torch.unique sets no such limit. Empty slices are all equal, and NumPy keeps one.
    ops: unique
    symptom: unexpected-error
    shape: zero-size
    args: {axis: [given]}
    message: so unique cannot be applied
