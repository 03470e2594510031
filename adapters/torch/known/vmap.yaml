# Batching rules.
entries:
  vmap-roll-of-scalars-rolls-the-batch:
    kind: bug
    reason: Over tensors of rank 0 the batch itself is rolled, so a shift of 1 turns the batch [1, 2, 3] into [3, 1, 2].
    source: (rule) By its docstring torch.vmap maps the function over each slice, and rolling one element leaves it in place.
    ops: roll
    checks: vmap
    symptom: value
    rank: [0, 0]

  vmap-grid-sample-misreads-the-batch-size:
    kind: bug
    reason: >-
      The batch size is read from x at the position of the grid's batch axis. Where the two batch axes differ, the result is
      split into the wrong shape, or an internal assertion fails.
    source: (rule) The docstring of torch.vmap lets in_dims name another axis for each input.
    ops: grid_sample
    checks: vmap
    symptom: shape
    cases: "*-batch-inside-*"
    message: with no batch of

  vmap-embedding-refuses-an-empty-table:
    kind: bug
    reason: With the table and the indices both batched, the offsets of the tables are a range whose step is the number of rows, which raises for 0.
    source: (rule) By its docstring torch.vmap maps the function over each slice, and torch accepts each slice alone.
    ops: embedding
    checks: vmap
    symptom: unexpected-error
    lengths: {weight: [0, null]}
    message: step must be nonzero

  vmap-slice-scatter-takes-its-bounds-as-they-are:
    kind: bug
    reason: The batching rule makes a range from start to stop, without counting them from the end or clipping them.
    source: (rule) By its docstring torch.vmap maps the function over each slice, and torch accepts each slice alone.
    ops: slice_scatter
    checks: vmap
    symptom: unexpected-error
    message: [to be no larger than self, inconsistent with step sign]
