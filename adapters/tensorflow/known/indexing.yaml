entries:
  gather-refuses-negative-indices:
    kind: convention
    reason: A negative index does not count from the end. It raises, or under XLA is clamped and gets no gradient.
    source: The docstring of tf.gather says that indices must be in [0, params.shape[axis]), and that XLA does not check.
    ops: take
    symptom: unexpected-error
    cases: negative-indices*
    message: is not in [0,
    also:
      - modes: compiled
        symptom: value
        cases: negative-indices*
        computes: opconform.reference.departures.take_clamping_its_indices
      - modes: compiled
        symptom: gradient
        cases: negative-indices*
        computes: opconform.reference.departures.take_skipping_negative_indices
  scatter-amax-drops-nan:
    kind: bug
    reason: An update that is NaN is skipped, though an old value that is NaN stays.
    source: tf.maximum and tf.reduce_max propagate NaN.
    ops: scatter_reduce
    symptom: value
    args: {reduce: [amax, amin]}
    inputs: nan
    expected: nan
  embedding-takes-any-rank:
    kind: convention
    reason: The table may be a vector.
    source: The docstring of tf.nn.embedding_lookup calls it a generalization of tf.gather, on a tensor of any shape.
    ops: embedding
    symptom: missing-error
    cases: weight-rank-too-low-on-*
  nd-refuses-zero-size-slices:
    kind: bug
    reason: Valid coordinates are refused if the slices that they name have no elements.
    source: The docstrings of tf.gather_nd and tf.tensor_scatter_nd_update give a shape for the result; tf.gather returns it.
    ops: [gather_nd, index_put]
    symptom: unexpected-error
    shape: zero-size
    message: [but params is empty, specified for empty output]
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, shape: zero-size, message: specified for empty input}
  take-along-axis-takes-a-lower-rank:
    kind: bug
    reason: Indices of a lower rank than x are broadcast.
    source: numpy.take_along_axis, which tf.experimental.numpy follows, and the Array API ask for equal ranks.
    ops: take_along_axis
    symptom: missing-error
    cases: ranks-differ
  gather-gradient-of-an-empty-batch:
    kind: bug
    reason: The backward pass reshapes with a length of -1, which for an empty batch comes out as 1 and not as the number of indices.
    source: The forward pass accepts the call, and the gradient of an empty x is empty.
    ops: take
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: [does not start with segment_ids.shape, requires indices shape to be prefix of data_shape]
