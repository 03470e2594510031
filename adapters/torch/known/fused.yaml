entries:
  grouped-product-wants-a-layout:
    kind: convention
    reason: One of the last two axes of each operand must have the stride 1, and the other a multiple of 16 bytes.
    source: >-
      (documentation) The docstring of torch.nn.functional.grouped_mm says that both operands must already satisfy the
      physical layout restrictions of grouped GEMM kernels.
    ops: grouped_matmul
    checks: [layouts, memory, vmap]
    symptom: unexpected-error
    message: Invalid strides/sizes
    also:
      - {checks: [values, gradients, forms], symptom: unexpected-error, shape: zero-size, message: Invalid strides/sizes}
      - {checks: gradients, symptom: unexpected-error, layout: [sliced, transposed], message: Invalid strides/sizes}
  smoothed-loss-cannot-map-its-targets-alone:
    kind: bug
    reason: With label smoothing the loss masks a tensor in place, which fails where only the targets have the batch.
    source: (rule) The docstring of torch.func.vmap lets any input go unmapped. The same call works without smoothing.
    ops: linear_cross_entropy
    checks: vmap
    symptom: unexpected-error
    args: {label_smoothing: 0.125}
    message: "vmap: inplace arithmetic"
  mapped-index-put-refuses-no-indices:
    kind: bug
    reason: The batching rule of index_put cannot broadcast its batch's indices against an empty tensor of indices.
    source: (rule) The docstring of torch.func.vmap promises the results of a loop, in which each call works.
    ops: kv_cache_update
    checks: vmap
    symptom: unexpected-error
    shape: zero-size
    message: indexing tensors could not be broadcast together
