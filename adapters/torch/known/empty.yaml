# Empty tensors: checks that they skip, and valid calls that go wrong.
entries:
  empty-indices-skip-the-checks:
    kind: convention
    reason: With no indices, neither their rank, their shape nor their dtype is checked.
    source: >-
      (documentation) The docstrings of torch.gather and torch.Tensor.scatter_add_ say that an empty index returns "without
      further error checking", and that of torch.Tensor.scatter_ that it "returns self unchanged".
    ops: [take_along_axis, scatter, scatter_add]
    symptom: missing-error
    shape: zero-size
    message: [must have the rank of x, each index needs an update, must be integers, more lanes than x]
  scatter-reduce-empty-indices-skip-the-checks:
    kind: bug
    reason: With no indices, neither their rank, their shape nor their dtype is checked.
    source: >-
      (rule) The docstring of torch.Tensor.scatter_reduce_ requires equal ranks and indices that fit, and unlike that of
      scatter_add_ makes no exception for empty ones.
    ops: scatter_reduce
    symptom: missing-error
    shape: zero-size
    message: [must have the rank of x, each index needs an update, must be integers, more lanes than x]
  attention-of-nothing-skips-its-checks:
    kind: bug
    reason: If query or value is empty, zeros are returned before the shapes are compared.
    source: (rule) The equivalent code in the docstring of scaled_dot_product_attention raises for these shapes.
    ops: scaled_dot_product_attention
    symptom: missing-error
    shape: zero-size
    message: [each key needs a value, need the same width, must divide those of query, do not broadcast]
  quantize-of-nothing-takes-any-scales:
    kind: bug
    reason: The scales and zero points are reshaped and never checked, so for no channels empty ones of any rank pass.
    source: (rule) The spec refuses the call. ONNX's QuantizeLinear and DequantizeLinear take a vector as long as the axis.
    ops: [quantize_linear, dequantize_linear]
    symptom: missing-error
    shape: zero-size
    broken: [scale-rank, zero_point-rank]
    message: do not match the axis
  embedding-never-checks-padding-row-zero:
    kind: bug
    reason: Only a positive or a negative padding_idx is checked, so 0 passes for a table with no rows.
    source: (rule) torch refuses any other padding_idx that names no row ("Padding_idx must be within num_embeddings").
    ops: embedding
    symptom: missing-error
    args: {padding_idx: 0}
    lengths: {weight: [0, null]}
    message: padding_idx must name a row
  conv-of-no-channels-drops-the-filters:
    kind: bug
    reason: With no input channels the result has no channels either, where it should hold the bias for each filter.
    source: (rule) The docstring of torch.nn.Conv2d gives the result a channel for each filter, and a sum of no terms is 0.
    ops: conv?d
    symptom: shape
    lengths: {x: [null, 0, null]}
    also:
      - {symptom: shape, lengths: {x: [null, 0, null, null]}}
      - {symptom: shape, lengths: {x: [null, 0, null, null, null]}}
  conv-refuses-an-empty-weight:
    kind: bug
    reason: The weight's first axis must be at least as long as there are groups, so it cannot be empty.
    source: (rule) The spec admits the call. Any number of groups divides 0, which is all that the docstring of torch.nn.Conv2d asks.
    ops: [conv?d, conv_transpose?d]
    symptom: unexpected-error
    shape: zero-size
    message: "at dimension 0, but got weight of size [0,"
  conv-transpose-refuses-no-filters:
    kind: bug
    reason: A call whose result has no channels is refused, both by oneDNN and by torch's own kernel.
    source: (rule) The spec admits the call, and the docstring of torch.nn.ConvTranspose2d sets no such limit.
    ops: conv_transpose2d
    symptom: unexpected-error
    lengths: {weight: [null, 0, null, null]}
    message: [could not create a primitive descriptor, non-empty 2D or 4D weight tensor expected]
    also:
      - {ops: conv_transpose1d, symptom: unexpected-error, lengths: {weight: [null, 0, null]}, message: [could not create a primitive, non-empty, "select(): index 0"]}
      - {ops: conv_transpose3d, symptom: unexpected-error, lengths: {weight: [null, 0, null, null, null]}, message: [could not create a primitive, non-empty, "select(): index 0"]}
  pooling-refuses-no-channels:
    kind: bug
    reason: Only the batch may be empty.
    source: (rule) The spec admits the call. The docstrings of the pooling layers set no such limit, and adaptive_avg_pool2d has none.
    ops: [avg_pool?d, max_pool?d, adaptive_avg_pool3d, adaptive_max_pool2d]
    symptom: unexpected-error
    shape: zero-size
    cases: x-empty=axis-1-on-*
    message: [with optional 0 dim batch size, non-batch dimensions to have positive length, input to have non-zero size]
  resize-refuses-no-channels:
    kind: bug
    reason: Only the batch may be empty.
    source: (rule) The spec admits the call, and the docstring of torch.nn.functional.interpolate sets no such limit.
    ops: [resize_bicubic, resize_bilinear, resize_nearest]
    symptom: unexpected-error
    lengths: {x: [null, 0, null, null]}
    message: Non-empty 4D data tensor expected
    also:
      - {ops: resize_trilinear, symptom: unexpected-error, lengths: {x: [null, 0, null, null, null]}, message: Non-empty 5D data}
  pad-refuses-no-channels:
    kind: bug
    reason: In the modes reflect and replicate only the batch may be empty, even if the empty axis is not padded.
    source: (rule) The spec admits the call. The docstring of torch.nn.functional.pad sets no such limit, and its other modes have none.
    ops: pad
    symptom: unexpected-error
    shape: zero-size
    args: {mode: [reflect, edge]}
    message: possibly 0 batch size and other non-zero dimensions
  fold-and-unfold-take-only-an-empty-batch:
    kind: bug
    reason: They refuse an x with no channels, and unfold an empty image whose padding has room for a window.
    source: (rule) The spec admits the call, and the docstrings of torch.nn.Fold and torch.nn.Unfold set no such limit.
    ops: [fold, unfold]
    symptom: unexpected-error
    shape: zero-size
    message: with possibly 0 batch size and
  adaptive-pool-backward-refuses-no-bins:
    kind: bug
    reason: The forward pass takes a size of 0, and the backward pass raises.
    source: (rule) An empty result does not depend on x, whose gradient is zero.
    ops: adaptive_*_pool?d
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: Expected grad_output to have non-zero size
  pixel-unshuffle-of-nothing-keeps-its-shape:
    kind: bug
    reason: An empty x is returned as it is, so an empty batch keeps its channels, height and width.
    source: (rule) The docstring of torch.nn.functional.pixel_unshuffle gives the result's shape for any batch.
    ops: pixel_unshuffle
    symptom: shape
    shape: zero-size
    message: ["has shape (0, ", ", 0, ", ", 0), expected"]
  exported-batch-norm-refuses-an-empty-batch:
    kind: bug
    reason: The Core ATen op raises for an empty batch in training, which batch_norm itself returns before it gets there.
    source: (rule) The spec admits the call, and torch.nn.functional.batch_norm takes it.
    ops: batch_norm
    checks: forms
    symptom: unexpected-error
    form: exported
    message: input tensor must have at least one element
