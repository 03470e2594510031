# Arguments that end the process, or that lead a kernel outside its tensors.
entries:
  replicate-pad-length-wraps:
    kind: bug
    reason: >-
      The padded length is added up in int64 with no check, so two pads of 2^63 - 1 make an axis 2 shorter. On the last
      of two or three spatial axes the kernel then writes out of bounds, and on any other it returns the short tensor.
    source: (report) https://github.com/pytorch/pytorch/issues/169741 shows the crash for ReplicationPad2d(2^63 - 1).
    ops: pad
    symptom: [crash, timeout]
    args: {mode: edge}
    rank: [4, 5]
    cases: ["pads-overflow=2^63-1,2^63-1-on-*", "pads-overflow=each:2^63-1-on-*"]
    also:
      - {symptom: missing-error, args: {mode: edge}, broken: pads-overflow, message: overflows int64}
  embedding-bag-trusts-its-offsets:
    kind: bug
    reason: Offsets are checked only against the two ends, so a last one of -2^31, or a maximum over no bags, ends the process.
    source: (rule) A crash is never right.
    ops: embedding_bag
    symptom: crash
    broken: [offsets-empty, offsets-out-of-range]
  repeat-total-wraps:
    kind: bug
    reason: >-
      The counts are added up in int64 with no check, so 3, 2^63 - 1 and 2^63 - 1 get room for one index, and the kernel
      writes past it.
    source: (rule) A crash is never right. Where the total wraps to a negative number, the same call raises.
    ops: repeat
    symptom: [crash, timeout]
    cases: ["repeats-overflow=2^63-1,2^63-1-on-*", "repeats-overflow=each:2^63-1-on-*"]
  repeat-output-size-skips-the-sign-check:
    kind: bug
    reason: >-
      With output_size the counts are not checked before the kernel runs, so 6 and -2 with an output_size of 4 write six
      indices into room for four.
    source: (rule) A crash is never right. Without output_size the same call raises ("repeats can not be negative").
    ops: repeat
    symptom: [crash, timeout]
    args: {output_size: given}
    cases: repeats-negative=same-sum-on-*
  fold-counts-windows-in-32-bits:
    kind: bug
    reason: >-
      The check cuts the number of windows to 32 bits, so a padding of 2^31 passes for one of 0. The kernel counts them
      in 64 bits, and reads far past the columns, or runs for minutes.
    source: >-
      (rule) The docstring of torch.nn.Fold wants a column for each window, and a padding of 2^30 raises. In torch's header
      ATen/div_rtn.h the quotient is an int.
    ops: fold
    symptom: [crash, timeout]
    cases: ["padding-huge=*:2^31-on-*", "padding-huge=*:2^32*-on-*"]
    also:
      - {symptom: missing-error, cases: "dilation-huge=*2^32+valid-on-*", message: no window fits}
  attention-divides-by-no-key-heads:
    kind: bug
    reason: With enable_gqa the heads of query are divided by those of key, and a key with none ends the process with SIGFPE.
    source: (rule) A crash is never right. Without enable_gqa the same call raises.
    ops: scaled_dot_product_attention
    symptom: crash
    lengths: {key: [null, 0, null, null], query: [[1, 1000], [1, 1000], null, null], value: [null, [1, 1000], null, [1, 1000]]}
  onednn-conv-product-of-strides-wraps:
    kind: bug
    reason: >-
      Where the product of the two strides wraps around to -2 in int64, as that of 2^63 - 1 and 2 does, oneDNN ends the
      process with SIGFPE while it sets up a 1x1 convolution.
    source: (rule) A crash is never right. With torch.backends.mkldnn.enabled off, or in float64, the same call is right.
    ops: conv2d
    devices: cpu
    symptom: crash
    args: {stride: [[9223372036854775807, 2], [2, 9223372036854775807]]}
    lengths: {weight: [null, null, 1, 1]}
  recurrent-cell-crashes-on-three-axes:
    kind: bug
    reason: The ranks are not checked. Where the second axis is shorter than there are gates, splitting it gives too few, and a missing one is read.
    source: (rule) A call must end with a result or an error. torch.nn.GRUCell refuses such an input.
    ops: [gru_cell, lstm_cell]
    checks: errors
    symptom: crash
    rank: [3, 3]
  pdist-gradient-of-no-rows:
    kind: bug
    reason: The backward kernel walks the rows of a matrix that has none.
    source: (rule) A call must end with a result or an error.
    ops: pdist
    checks: [gradients, hessian]
    symptom: crash
    lengths: {x: [0, null]}
