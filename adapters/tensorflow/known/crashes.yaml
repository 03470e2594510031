# Invalid and borderline calls that kill the process.
entries:
  onednn-max-pool-aborts-on-a-wide-window:
    kind: bug
    reason: The pass that hands max pooling to oneDNN asserts that each size and stride fits in int32, and so aborts the process.
    source: (rule) An invalid call must raise, as this one does with TF_ENABLE_ONEDNN_OPTS=0, and as tf.nn.avg_pool2d does.
    ops: max_pool?d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    broken: [kernel-huge, kernel-overflow]
    within: {kernel: [2147483648, .inf]}
    also:
      - {symptom: crash, broken: [stride-huge, stride-overflow], within: {stride: [2147483648, .inf]}}
  onednn-max-pool-crashes-on-a-window-of-a-billion-columns:
    kind: bug
    reason: >-
      oneDNN's kernel takes memory in step with the window's last length, however small the input, and dies of SIGSEGV when it gets
      no more. Only a fast processor comes that far in the time that such a call is given.
    source: (rule) A call must end with a result or an error, as this one does at once with TF_ENABLE_ONEDNN_OPTS=0.
    ops: max_pool?d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    cases: ["kernel-huge=*2^31-1-on-*", "kernel-overflow=*2^31-1-on-*"]
  onednn-conv-transpose-aborts-on-a-negative-length:
    kind: bug
    reason: >-
      oneDNN's kernel asserts that output_shape is a shape before it checks anything, so a negative length, such as a negative
      stride leads to, aborts the process.
    source: (rule) An invalid call must raise, as this one does with TF_ENABLE_ONEDNN_OPTS=0.
    ops: conv_transpose2d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    cases: [stride-negative=*, "stride-huge=*:-2^31-on-*"]
    also:
      - {ops: conv_transpose1d, symptom: crash, cases: [stride-negative=*, stride-huge=-2^31-on-*]}
      - {ops: conv_transpose3d, symptom: crash, cases: [stride-negative=*, dilation-negative=*, "*-huge=*:-2^31-on-*", output_padding-overflow=*]}
  gather-negates-the-lowest-axis:
    kind: bug
    reason: The rank is compared with the negated axis, which overflows for -2^63. The kernel then aborts on an axis that x lacks.
    source: (rule) An invalid call must raise, as it does for an axis of -2^63 + 1.
    ops: take
    symptom: crash
    cases: axis-huge=-2^63-on-*
  attribute-beyond-int64-leaves-an-error-pending:
    kind: bug
    reason: >-
      The OverflowError from reading an integer attribute is left pending. The cache of Python scalars then asserts that there
      is none, and aborts the process.
    source: (rule) An invalid call must raise, as it does with 2^63 - 1.
    ops: one_hot
    symptom: crash
    cases: axis-huge=2^63-on-*
    also:
      - {ops: split, symptom: crash, cases: parts-huge=2^63-on-*}
  split-sum-wraps-around:
    kind: bug
    reason: The parts are added unchecked, so huge ones can wrap around to the axis' length. Making their shapes then aborts the process.
    source: (rule) The docstring of tf.split says that the parts must add up to the length of the axis.
    ops: split
    symptom: crash
    cases: parts-overflow=same-sum-on-*
  rfft-cuts-its-length-to-zero:
    kind: bug
    reason: The length is cut to 32 bits, so a multiple of 2^32 becomes 0, on which DUCC aborts the process.
    source: (rule) A length that cannot be used must raise. A length of 2^32 + 4 gives the transform of length 4.
    ops: rfft
    symptom: crash
    cases: [n-huge=2^32-on-*, n-huge=2^62-on-*, n-huge=-2^63-on-*]
    also:
      - ops: rfftn
        symptom: crash
        cases: ["s-huge=*2^32-on-*", "s-huge=*2^62-on-*", "s-huge=*-2^63-on-*", "s-overflow=2^32,*", "s-overflow=2^62,*", "s-overflow=-2^63,*"]
  onednn-convolution-aborts-on-a-wide-padding:
    kind: bug
    reason: With a padding of 2^31 - 1, oneDNN's kernel works out a result that has no valid shape, and asserts that it has one.
    source: (rule) A call that is too large must raise, as this one does with TF_ENABLE_ONEDNN_OPTS=0.
    ops: conv?d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    cases: ["padding-huge=*2^31-1-on-*"]
  onednn-convolution-crashes-where-its-result-does-not-fit:
    kind: bug
    reason: With a padding of 2^30 + 1 the result needs 300 GB, and oneDNN's kernel dies of SIGSEGV.
    source: (rule) A call that is too large must raise, as this one does with TF_ENABLE_ONEDNN_OPTS=0.
    ops: conv2d
    devices: cpu
    processor: [avx512f, avx_vnni]
    symptom: crash
    cases: ["padding-overflow=same-product-in-32-bits-on-*"]
  bicubic-resize-of-no-images-crashes-on-a-huge-size:
    kind: bug
    reason: For an empty batch the result needs no memory, so nothing stops a size of 2^31 - 1, and the kernel dies of SIGSEGV.
    source: (rule) A call must end with a result or an error.
    ops: resize_bicubic
    symptom: crash
    broken: size-overflow
    shape: zero-size
