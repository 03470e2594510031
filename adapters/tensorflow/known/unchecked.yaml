# Invalid calls that return a result.
entries:
  python-integers-are-cut-to-32-bits:
    kind: bug
    reason: >-
      A Python integer is converted to int32 unchecked. So an axis of 2^32 + 1 is axis 1, a length of -2^63 or 2^62 is 0, and
      tf.eye(2 - 2^32) has two rows.
    source: (rule) An invalid call must raise, as tf.reduce_sum, tf.cumsum and tf.concat do if that axis is an int64 tensor.
    ops: [sum, mean, prod, max, min, var, std, count_nonzero, logsumexp, cumulative_sum, cumulative_prod, logcumsumexp,
          concat, expand_dims, split, normalize]
    symptom: missing-error
    message: has no axis
    within: {axis: &wide [2147483648, .inf]}
    also:
      - ops: eye
        symptom: missing-error
        message: &no-such-length [a length is negative, overflows int64]
        within: {rows: *wide}
      - {ops: eye, symptom: missing-error, message: *no-such-length, within: {columns: *wide}}
      - {ops: [zeros, ones, empty], symptom: missing-error, message: *no-such-length, within: {shape: *wide}}
      - {ops: [fftshift, ifftshift], symptom: missing-error, message: has no axis, within: {axes: *wide}}
      - {ops: linspace, symptom: missing-error, message: *no-such-length, within: {num: *wide}}
      - {ops: one_hot, symptom: missing-error, message: *no-such-length, within: {classes: *wide}}
      - {ops: [resize_nearest, resize_bilinear, resize_bicubic], symptom: missing-error, message: overflows int64, within: {size: *wide}}
      - {ops: repeat, symptom: missing-error, message: [no count may be negative, overflows int64], within: {repeats: *wide}}
      - {ops: bincount, symptom: missing-error, message: the length may not be negative, within: {length: *wide}}
      - {ops: bincount, modes: [graph, compiled], symptom: missing-error, message: overflows int64, within: {minlength: *wide}}
      - {ops: top_k, symptom: missing-error, message: k must lie between, within: {k: *wide}}
  kernels-cut-an-axis-to-32-bits:
    kind: bug
    reason: The kernel keeps only the low 32 bits of an axis, even of one that is an int64 tensor, so 2^32 + 1 is axis 1.
    source: (rule) An axis that x lacks must raise, as it does in tf.reduce_sum when it is an int64 tensor.
    ops: [argmax, argmin, roll]
    symptom: missing-error
    message: has no axis
    within: {axis: *wide}
    also:
      - {ops: permute_dims, symptom: missing-error, message: has no axis, within: {axes: *wide}}
  tile-length-wraps-around:
    kind: bug
    reason: A length is multiplied by its count unchecked, so four elements that are tiled 2^62 times give none.
    source: (rule) The docstring of tf.tile gives each length of the result as that product, which no tensor can have here.
    ops: tile
    symptom: missing-error
    message: overflows int64
    within: {repetitions: *wide}
  bincount-length-wraps-around:
    kind: bug
    reason: The number of bins is the largest element plus 1, which wraps around for 2^63 - 1, so that minlength wins.
    source: (rule) Each element needs a bin. With no minlength the call is refused.
    ops: bincount
    symptom: missing-error
    message: overflows int64
    cases: x-out-of-range=*:2^63-1-on-*
  bincount-truncates-floats:
    kind: bug
    reason: Floats are cast to int32, so 2.5 is counted as 2.
    source: (rule) The docstring of tf.math.bincount counts the values of an integer array.
    ops: bincount
    symptom: missing-error
    message: x must hold integers
  moveaxis-takes-a-destination-twice:
    kind: bug
    reason: The destinations are not checked for a repeat, so two axes may be sent to one place.
    source: (rule) numpy.moveaxis, which tf.experimental.numpy follows, refuses a repeated destination.
    ops: moveaxis
    symptom: missing-error
    message: an axis is named twice
    broken: destination-*
  pad-length-wraps-around:
    kind: bug
    reason: >-
      tf.pad adds its pads to a length unchecked, so 2^63 - 1 on each side shortens the axis by 2. It also pads for conv1d
      and conv3d, which take no amounts of padding. conv2d adds its own likewise, which shows on an empty batch,
      and under XLA.
    source: (rule) The docstring of tf.pad gives each length of the result as that sum, which no tensor can have here.
    ops: pad
    symptom: missing-error
    message: overflows int64
    broken: pads-overflow
    args: {mode: constant}
    also:
      - {ops: [conv1d, conv3d], symptom: missing-error, message: overflows int64, broken: [padding-huge, padding-overflow]}
      - {ops: conv2d, symptom: missing-error, message: overflows int64, broken: [padding-huge, padding-overflow], shape: zero-size}
      - {ops: conv2d, modes: compiled, symptom: missing-error, message: overflows int64, broken: [padding-huge, padding-overflow]}
  one-hot-fills:
    kind: convention
    reason: An index out of range gives a row of zeros.
    source: >-
      (documentation) The docstring of tf.one_hot gives off_value to every place that no index names, and shows such a row
      for an index of -1.
    ops: one_hot
    symptom: missing-error
    message: fills
  attention-broadcasts-one-key:
    kind: bug
    reason: The scores of a single key are broadcast against a longer mask, so that the key serves any number of values.
    source: (rule) The docstring of keras.ops.dot_product_attention gives key and value one length. With no mask the call is refused.
    ops: scaled_dot_product_attention
    symptom: missing-error
    message: each key needs a value
    args: {mask: given}
    lengths: {key: [null, null, 1, null]}
  rms-norm-takes-rank-0-as-a-vector:
    kind: bug
    reason: A tensor of rank 0 is given an axis, so the last axis can be normalised, and the result has rank 1.
    source: (rule) A tensor of rank 0 has no last axis, and keras.ops.layer_normalization refuses it.
    ops: rms_norm
    symptom: missing-error
    message: must be that of the last axes
    rank: [0, 0]
  einsum-takes-a-length-of-zero-as-unset:
    kind: bug
    reason: A label whose first axis is empty may have any length on its next, so "bii->b" accepts the shape (1, 0, 2).
    source: (rule) The axes of a diagonal must be equal, and the shape (1, 2, 0) is refused.
    ops: einsum
    symptom: missing-error
    message: [the axes of a diagonal differ, axes of one name differ]
    shape: zero-size
    also:  # attention is two einsums
      - ops: scaled_dot_product_attention
        symptom: missing-error
        message: [queries and keys need the same width, each key needs a value]
        shape: zero-size

  conv-of-an-empty-input-skips-its-checks:
    kind: bug
    reason: For an x with no channels or no images the kernel returns before it compares the channels, groups and filters.
    source: (rule) The docstring of tf.nn.convolution gives the filters as many channels as x has. With elements in x the call is refused.
    ops: conv?d
    symptom: missing-error
    shape: zero-size
    message: [the channels do not match, groups must divide the filters]
  segment-sum-drops-negative-ids:
    kind: convention
    reason: A row whose id is negative is in no segment.
    source: (documentation) The docstring of tf.math.unsorted_segment_sum says that the value of a negative id is dropped.
    ops: segment_sum
    symptom: missing-error
    message: skips

  segment-sum-of-nothing-cuts-its-count:
    kind: bug
    reason: The number of segments is cut to 32 bits, so with no rows a count of 2^62 or of -2^63 gives no segments.
    source: (rule) The docstring of tf.math.unsorted_segment_sum gives the result a first axis of that length.
    ops: segment_sum
    symptom: missing-error
    broken: num_segments-huge
    shape: zero-size
