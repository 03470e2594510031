entries:
  gather-refuses-negative-indices:
    kind: convention
    reason: A negative index does not count from the end. It raises, or under XLA is clamped and gets no gradient.
    source: (documentation) The docstring of tf.gather says that indices must be in [0, params.shape[axis]), and that XLA does not check.
    ops: take
    symptom: unexpected-error
    cases: &negative [negative-indices*, indices-negative=*]
    message: is not in [0,
    also:
      - modes: compiled
        symptom: value
        cases: *negative
        computes: opconform.reference.departures.take_clamping_its_indices
      - modes: compiled
        symptom: gradient
        cases: *negative
        computes: opconform.reference.departures.take_skipping_negative_indices
  scatter-amax-drops-nan:
    kind: bug
    reason: An update that is NaN is skipped, though an old value that is NaN stays.
    source: (rule) The spec propagates NaN. tf.maximum and tf.reduce_max propagate NaN.
    ops: scatter_reduce
    symptom: value
    args: {reduce: [amax, amin]}
    inputs: nan
    expected: nan
  embedding-takes-any-rank:
    kind: convention
    reason: The table may be a vector.
    source: >-
      (documentation) The docstring of tf.nn.embedding_lookup calls it a generalization of tf.gather, whose result has the
      shape of ids and params[0].
    ops: embedding
    symptom: missing-error
    broken: weight-rank-too-low
    also:
      - {symptom: missing-error, message: the table must be a matrix, rank: [1, 1]}
  nd-refuses-zero-size-slices:
    kind: bug
    reason: Valid coordinates are refused if the slices that they name have no elements.
    source: (rule) The docstrings of tf.gather_nd and tf.tensor_scatter_nd_update give a shape for the result; tf.gather returns it.
    ops: [gather_nd, index_put, index_add]
    symptom: unexpected-error
    shape: zero-size
    message: [but params is empty, specified for empty output]
    also:
      - {ops: index_add, checks: vmap, symptom: unexpected-error, shape: zero-size, message: specified for empty input}
      - {modes: [graph, compiled], symptom: unexpected-error, shape: zero-size, message: specified for empty input}
      - {ops: grid_sample, symptom: unexpected-error, lengths: {x: [null, 0, null, null]}, message: but params is empty}
  take-along-axis-takes-a-lower-rank:
    kind: bug
    reason: The ranks of x and the indices are not compared, and the lower is broadcast.
    source: (rule) numpy.take_along_axis, which tf.experimental.numpy follows, and the Array API ask for equal ranks.
    ops: take_along_axis
    symptom: missing-error
    cases: ranks-differ
    also:
      - {symptom: missing-error, message: the indices must have the rank of x}
  gather-gradient-of-an-empty-batch:
    kind: bug
    reason: The backward pass reshapes with a length of -1, which for an empty batch comes out as 1 and not as the number of indices.
    source: (rule) The forward pass accepts the call, and the gradient of an empty x is empty.
    ops: take
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: [does not start with segment_ids.shape, requires indices shape to be prefix of data_shape]
  gather-refuses-int16-indices-into-a-long-axis:
    kind: bug
    reason: int16 indices are refused if the tensor is longer than 32,767, although each of them is in range.
    source: (rule) The docstring of tf.raw_ops.GatherV2 takes int16 indices, and sets no limit on the tensor.
    ops: [take, embedding, gather_nd, nll_loss]
    symptom: unexpected-error
    message: too large for int16 indexing
  segment-max-starts-at-lowest-finite:
    kind: bug
    reason: The running maximum starts at the lowest finite number, which is returned for a segment of -inf.
    source: (rule) The docstring of tf.math.unsorted_segment_max gives that number only for a segment that is empty.
    ops: embedding_bag
    symptom: value
    args: {mode: max}
    expected: inf
    got: limit
  gather-gradient-accumulates-in-float16:
    kind: bug
    reason: The gradients of the uses of one row are added up in float16.
    source: (rule) The bound lets a gradient add up at most 32 terms in its own dtype.
    ops: embedding_bag
    dtypes: float16
    checks: gradients
    symptom: gradient
    shape: long
    max_of_terms: 0.01
  sparse-segment-gradient-of-no-indices-is-uninitialised:
    kind: bug
    reason: With no indices, the gradient of tf.sparse.segment_sum or segment_mean holds whatever its memory held.
    source: (rule) A row that is never read has a gradient of 0.
    ops: embedding_bag
    symptom: gradient
    message: grad weight
    args: {mode: [sum, mean]}
    lengths: {indices: [0]}
