# Batching rules.
entries:
  vmap-matmul-infers-a-length-from-nothing:
    kind: bug
    reason: >-
      With one operand batched, the batch is folded into the product and unfolded by a reshape with a -1, which an empty
      product does not determine. A batch of three products of shape (0, 2) has the shape (3, 0, 0).
    source: (rule) By its docstring tf.vectorized_map runs the function on each slice, and each slice alone has the right shape.
    ops: addmm
    checks: vmap
    symptom: unexpected-error
    shape: zero-size
    message: Incompatible shapes

  vmap-scatter-refuses-int64-indices:
    kind: bug
    reason: The rule for tf.tensor_scatter_nd_update joins an int32 count of the slices to the indices, which fails if they are int64.
    source: (rule) By its docstring tf.vectorized_map runs the function on each slice, and the op takes either type of index.
    ops: [scatter, index_put]
    checks: vmap
    symptom: unexpected-error
    message: "'ConcatV2' Op have types [int32, int64]"

  vmap-transpose-shifts-negative-axes:
    kind: bug
    reason: The rule adds 1 to every axis of the permutation, also to those that count from the end, so two of them collide.
    source: (rule) By its docstring tf.vectorized_map runs the function on each slice, and tf.transpose takes negative axes.
    ops: permute_dims
    checks: vmap
    symptom: unexpected-error
    message: in both shapes must be equal

  vmap-meshgrid-of-an-empty-vector:
    kind: bug
    reason: If an empty vector is shared and the others are batched, SIGFPE kills the process. So it does in a tf.function.
    source: (rule) By its docstring tf.vectorized_map runs the function on each slice, and each slice alone gives empty grids.
    ops: meshgrid
    checks: vmap
    symptom: crash
    shape: zero-size
    cases: ["*-shared-*", "*-batched-*"]
    also:
      - {checks: values, modes: graph, symptom: crash, shape: zero-size, message: SIGFPE}
