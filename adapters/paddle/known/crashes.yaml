# Arguments that end the process, or that lead a kernel outside its tensors.
entries:
  size-of-the-result-wraps:
    kind: bug
    reason: >-
      The lengths of a result, and the size of an element, are multiplied with no check. 2^62 float32 elements get 0
      bytes, and the kernel writes past them. Where the number of elements wraps to 0, a tensor of that shape is returned.
    source: (rule) A crash is never right. With 2^61 elements, whose bytes do not wrap, paddle.full raises a MemoryError.
    ops: [full, zeros, ones]
    checks: errors
    symptom: crash
    cases: ["shape-overflow=2^31,2^31-on-*"]
    also:
      - {ops: eye, symptom: [crash, timeout], broken: [rows-huge, rows-overflow]}
      - {ops: bincount, symptom: crash, cases: ["minlength-huge=2^62-on-*"]}
      - {ops: histogram, symptom: crash, cases: ["bins-huge=2^62-on-*"]}
      - {ops: tile, symptom: crash, broken: repetitions-overflow}
      - {ops: 'adaptive_*_pool?d', symptom: crash, broken: size-overflow}
      - {ops: fftfreq, symptom: crash, cases: ["n-huge=2^62-on-*"]}
      - {ops: rfftfreq, symptom: crash, cases: ["n-huge=2^63-1-on-*", "n-huge=2^63-on-*"]}
      - {ops: [full, zeros, ones, empty, tile, unfold], symptom: missing-error, message: the size of the result overflows int64}
      - ops: [uniform, normal, truncated_normal, exponential, randint]
        symptom: crash
        cases: ["shape-overflow=2^31,2^31-on-*", "shape-huge=*2^62-on-*"]
      - ops: [uniform, normal, truncated_normal, exponential, randint]
        symptom: missing-error
        message: the size of the result overflows int64
  padded-length-wraps:
    kind: bug
    reason: >-
      A length and its pads are added up in int64 with no check, so two pads of 2^63 - 1 make an axis 2 shorter. Where
      the sum is negative but the product of the lengths is not, the kernel writes out of bounds.
    source: (rule) A crash is never right, and no tensor has more than 2^63 - 1 elements.
    ops: pad
    checks: errors
    symptom: crash
    broken: [pads-huge, pads-overflow]
    args: {mode: [edge, reflect, wrap]}
    also:
      - {ops: zeropad2d, symptom: crash, broken: [padding-huge, padding-overflow]}
      - {ops: [pad, zeropad2d], symptom: missing-error, message: the size of the result overflows int64}
  pad-crashes-at-rank-0:
    kind: bug
    reason: The kernel has no case for a tensor of rank 0, and dies with any list of pads, even an empty one.
    source: (rule) A crash is never right.
    ops: [pad, zeropad2d]
    checks: errors
    symptom: crash
    broken: x-rank
    rank: [0, 0]
  bincount-length-wraps:
    kind: bug
    reason: The number of bins is the largest element plus 1, which wraps for 2^63 - 1, and the kernel counts outside them.
    source: (rule) A crash is never right. With 2^63 - 2 the same call raises a MemoryError.
    ops: bincount
    symptom: crash
    cases: ["x-out-of-range=*:2^63-1-on-*"]
  embedding-skips-its-range-check:
    kind: bug
    reason: >-
      Indices are checked only if there is no padding_idx. With one, any index reads outside the table. Without one, an
      index of -1 does, since -1 is also the code for no padding_idx.
    source: (rule) An index out of range may not read outside the table, and without a padding_idx the same index raises.
    ops: embedding
    checks: errors
    symptom: [crash, value]
    args: {padding_idx: given}
    broken: [indices-out-of-range, weight-empty, weight-length]
    also:
      - {symptom: missing-error, args: {padding_idx: given}, message: an index is out of range}
      - {symptom: [value, missing-error], cases: ["indices-out-of-range=*:-1-on-*"]}
  index-put-never-checks-its-indices:
    kind: bug
    reason: No index is compared with the length of its axis, so the kernel writes into another row, or outside x.
    source: (report) https://github.com/PaddlePaddle/Paddle/issues/78302 shows the write for an index of -2 into one element.
    ops: index_put
    checks: errors
    symptom: [crash, timeout, value]
    broken: [indices-out-of-range, x-length]
    also:
      - {symptom: [crash, timeout], cases: ["x-rank=higher*"]}  # the indices then meet other axes
      - {symptom: missing-error, broken: indices-out-of-range, message: an index is out of range}
  put-along-axis-takes-more-lanes-than-x:
    kind: bug
    reason: >-
      With broadcast, the default, the other axes of the indices may be longer than those of x. The kernel then writes
      outside x.
    source: (report) https://github.com/PaddlePaddle/Paddle/issues/78299 reports the heap overflow for mismatched shapes.
    ops: scatter
    checks: errors
    symptom: [crash, timeout]
    cases: ["indices-length=*longer*", "x-length=*-shorter-*", "x-length=*-to-1-*"]
    also:
      - {symptom: missing-error, message: the indices have more lanes than x}
  as-strided-is-not-held-to-the-storage:
    kind: bug
    reason: >-
      The shape, the strides and the offset are not compared with each other or with the storage. The view gives other memory,
      cannot be read, or ends the process.
    source: (rule) The docstring of paddle.as_strided promises a view of x, and a crash is never right.
    ops: as_strided
    checks: errors
    symptom: crash
    broken: [strides-*, offset-*, shape-huge, shape-negative]
    also:
      - {symptom: missing-error, message: an element lies outside x}
      - {symptom: missing-error, message: returned a broken tensor, broken: shape-*}
      - {symptom: missing-error, message: each axis needs one stride, broken: shape-list-length}
  slice-scatter-does-not-check-its-axis:
    kind: bug
    reason: The shape is indexed with the axis as it is, so a negative one, even -1, leads outside it.
    source: (rule) A crash is never right.
    ops: slice_scatter
    checks: errors
    symptom: crash
    broken: axis-*
  adaptive-pool-takes-negative-sizes:
    kind: bug
    reason: >-
      The signs of the sizes are not checked, only that of their product. With two negative sizes the kernel dies, and
      where the product is 0 the result has a negative length.
    source: (rule) A crash is never right. With one negative size and one positive the same call raises.
    ops: adaptive_*_pool?d
    checks: errors
    symptom: crash
    cases: ["size-negative=-1,-1-on-*", "size-negative=same-product-on-*"]
    also:
      - {symptom: missing-error, message: no size may be negative}
  tile-of-nothing-takes-negative-counts:
    kind: bug
    reason: >-
      For an empty x the signs of the counts are not checked. The result has a negative length, or, with two negative
      counts, the process dies.
    source: (rule) A crash is never right. With elements the same call raises.
    ops: tile
    checks: errors
    symptom: crash
    broken: repetitions-negative
    shape: zero-size
    also:
      - {symptom: missing-error, shape: zero-size, message: no count may be negative}
  vector-norm-of-rank-0-takes-any-axis:
    kind: bug
    reason: >-
      At rank 0 a single axis is not checked, and the kernel looks its length up outside the shape. The result is
      garbage, or the process dies: now and then for an axis of -1, and always for one of 100,000.
    source: (rule) A crash is never right, and a tensor of rank 0 has no axis 1. With the axes [0, 1] the same call raises.
    ops: vector_norm
    checks: errors
    symptom: [crash, timeout, missing-error]
    broken: x-rank
    rank: [0, 0]
    args: {axis: [-1, 1]}
  broadcast-to-cuts-lengths-to-32-bits:
    kind: bug
    reason: >-
      The lengths are checked in 64 bits, and then cut to 32. So 2^32 + 2 gives 2, and two lengths that turn negative
      kill the process.
    source: (rule) A crash is never right. Given as -1, the same two lengths raise.
    ops: broadcast_to
    checks: errors
    symptom: crash
    cases: ["shape-overflow=same-sum-on-*"]
    also:
      - {symptom: missing-error, broken: [shape-huge, shape-overflow], message: the size of the result overflows int64}
      - {symptom: shape, broken: shape-huge, message: negative length}
  unsqueeze-checks-32-bits-of-the-axis:
    kind: bug
    reason: The check sees the low 32 bits of the axis, and the kernel uses all 64 as an index. So 2^32 passes for 0, and crashes.
    source: (rule) A crash is never right. An axis of 2^31, or one just out of range, raises.
    ops: expand_dims
    symptom: [crash, timeout, missing-error]
    broken: axis-huge
  reshape-product-wraps:
    kind: bug
    reason: >-
      The lengths are multiplied in int64 with no check, so any shape passes whose product wraps to the right count.
      Beside a -1, a product that wraps to a negative divisor of the count kills the process.
    source: (rule) A crash is never right. Where the wrapped product does not divide the count, the same call raises.
    ops: reshape
    checks: errors
    symptom: crash
    cases: ["shape-huge=*2^63-1-on-*"]
    also:
      - {ops: [reshape, unflatten], symptom: missing-error, broken: "*-overflow", message: [the sizes multiply to, no one size times]}
  pixel-shuffle-squares-in-32-bits:
    kind: bug
    reason: >-
      The factor is squared in 32 bits. The square of 2^16 is then 0, and SIGFPE kills the process. That of 2^31 - 1 is
      1, which divides any number of channels.
    source: (rule) A crash is never right, and the square of the factor must divide the channels.
    ops: pixel_shuffle
    symptom: [crash, timeout, missing-error]
    cases: ["factor-huge=-2^31-on-*", "factor-huge=2^31-1-on-*"]
  repeat-total-wraps:
    kind: bug
    reason: >-
      The counts are added up with no check, so 2, 2^63 - 1 and 2^63 - 1 get no room, and the kernel writes past it.
      Counts of 2, 2^62 and 2^62 give two elements.
    source: (rule) A crash is never right, and no tensor has more than 2^63 - 1 elements.
    ops: repeat
    checks: errors
    symptom: [crash, timeout]
    cases: ["repeats-*2^63-1-on-*", "repeats-overflow=same-sum-on-*", "repeats-overflow=2^62,2^62-on-*"]
    also:
      - {symptom: missing-error, broken: repeats-overflow, message: the size of the result overflows int64}
  vector-that-does-not-fit-aborts:
    kind: bug
    reason: >-
      A std::vector is made with an item for each repeated element, or each part, before any check. Nothing catches
      its std::bad_alloc, which aborts the process.
    source: (rule) A crash is never right. A tensor that does not fit into memory raises a MemoryError.
    ops: repeat
    checks: errors
    symptom: crash
    broken: [repeats-huge, repeats-overflow]
    also:
      - {ops: split, symptom: crash, cases: ["parts-huge=2^31-1-on-*"]}
  cross-gradient-of-one-input:
    kind: bug
    reason: The backward kernel writes both gradients, even where one is not needed and has no memory.
    source: (rule) A call must end with a result or an error.
    ops: cross
    checks: [gradients, jvp]
    symptom: crash
    cases: ["*-a-alone", "*-b-alone"]
