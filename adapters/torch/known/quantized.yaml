entries:
  int8-product-trusts-a-stride-shorter-than-a-row:
    kind: bug
    reason: >-
      The stride between rows is used as it is, even if it is less than their length, as in a broadcast or in the transpose
      of a column. The result then holds whatever its memory held.
    source: (rule) The spec holds in every layout. The same values give the right product when they are contiguous.
    ops: int8_matmul
    checks: [layouts, memory]
    devices: cpu
    symptom: value
    layout: broadcast
    also:
      - {symptom: value, layout: transposed, lengths: {a: [1, null]}}
      - {symptom: value, layout: transposed, lengths: {b: [1, null]}}
  scaled-product-ignores-the-stride-of-its-bias:
    kind: bug
    reason: The bias is read as if it were contiguous.
    source: (rule) The spec holds in every layout. The op refuses scales that are not contiguous, and takes such a bias.
    ops: scaled_matmul
    checks: layouts
    devices: cpu
    symptom: value
    args: {bias: given}
    layout: [sliced, broadcast]
    also:
      - {checks: vmap, symptom: value, args: {bias: given}, cases: ["*-batch-inside*", "*-batch-last*"]}
  scaled-product-wants-contiguous-scales:
    kind: convention
    reason: The scales of the rows and of the columns must be contiguous, with a last stride of 1 even if they are empty.
    source: (documentation) The error of torch._scaled_mm lists its configurations, and says that both should be contiguous.
    ops: scaled_matmul
    checks: [layouts, memory, vmap]
    symptom: unexpected-error
    message: [Invalid scaling configuration, ".stride(1) to be 1"]
    also:
      - {checks: values, symptom: unexpected-error, shape: zero-size, message: ".stride(1) to be 1"}
  fake-quantize-per-channel-overflows-its-level:
    kind: bug
    reason: The level is converted to int64 before it is clipped, so from 2^63 on, and at inf, it becomes the lowest.
    source: (rule) The formula in the docstring of torch.fake_quantize_per_channel_affine gives the highest level.
    ops: fake_quantize
    devices: cpu
    symptom: value
    args: {axis: given}
    within: {x: [4.0e+16, .inf]}
  fake-quantize-refuses-no-channels:
    kind: bug
    reason: The check of the zero points takes their minimum, which fails if there are none.
    source: (rule) The spec holds for empty tensors, and the op takes one whose empty axis is another.
    ops: fake_quantize
    symptom: unexpected-error
    shape: zero-size
    message: "min(): Expected reduction dim"
  scaled-product-of-nothing-is-unwritten:
    kind: bug
    reason: With an empty inner axis the result holds whatever its memory held.
    source: (rule) A sum of no products is 0, as in torch.matmul, and the bias is added to that.
    ops: scaled_matmul
    devices: cpu
    symptom: value
    lengths: {a: [null, 0]}
