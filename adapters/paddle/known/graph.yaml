# What shows in a static Program alone.
entries:
  program-bfloat16-fails-in-onednn:
    kind: bug
    reason: >-
      A Program picks oneDNN's bfloat16 kernel even on a processor that cannot run it, and fails with no explanation,
      or under to_static aborts. The same call in eager mode says that there is no kernel.
    source: (rule) A call must give its result or say that there is no kernel, as the same call does in eager mode.
    ops: "*"
    dtypes: bfloat16
    modes: [graph, compiled]
    symptom: [unexpected-error, crash]
    message: "std::exception"
    also:
      - {ops: [conv_transpose1d, conv_transpose2d], symptom: unexpected-error, message: ConvTransposeOneDNN works only for inference}
      - {ops: layer_norm, symptom: unexpected-error, message: MKL-DNN Layer Norm supports only last logical axis}
  program-bfloat16-padding-is-arithmetic:
    kind: bug
    reason: In a Program, bfloat16 padding passes through arithmetic, which flushes subnormals and loses the sign of zero.
    source: (rule) The docstring of paddle.nn.functional.zeropad2d only adds zeros around x.
    ops: [pad, zeropad2d]
    dtypes: bfloat16
    modes: [graph, compiled]
    symptom: value
    expected: [subnormal, negative-zero]
    got: zero
  program-split-refuses-empty-parts:
    kind: bug
    reason: In a Program there may be no more parts than elements, which empty parts make possible.
    source: (rule) The spec holds in every mode. The same call works in eager mode.
    ops: split
    modes: [graph, compiled]
    symptom: unexpected-error
    message: &too-many-parts len(num_or_sections) must not be more than input.shape[dim]
    also:
      - {ops: programs-*, modes: dynamic, symptom: unexpected-error, message: *too-many-parts, steps: split}  # along a known length
  program-top-k-of-nothing-has-no-shape:
    kind: bug
    reason: In a Program the result for a zero-size tensor keeps a length of -1, and cannot be read.
    source: (rule) The spec holds in every mode. The same call works in eager mode.
    ops: top_k
    modes: [graph, compiled]
    symptom: shape
    shape: zero-size
    message: negative length
    also:
      - {ops: moe_routing, symptom: unexpected-error, shape: zero-size, message: The value (-1) of the non-singleton dimension}
  to-static-same-conv-crashes-backward:
    kind: bug
    reason: Under to_static the backward pass of a convolution with SAME padding kills the process.
    source: (rule) The spec holds in every mode. The same call works in eager mode and in a Program.
    ops: conv?d
    modes: compiled
    checks: gradients
    symptom: crash
    args: {padding: same}
    message: SIGSEGV
  program-bfloat16-conv-falls-back-to-float32:
    kind: bug
    reason: >-
      Where oneDNN does not refuse it, a bfloat16 convolution in a Program is run in float32, and its result is not cast
      back. conv1d reads its bytes as bfloat16. Where it is the last op, as in conv2d without a bias, to_static
      loses the result, or dies or spins as it looks up its type.
    source: (rule) The docstring of paddle.nn.functional.conv2d gives the result the dtype of x.
    ops: conv*
    dtypes: bfloat16
    modes: [graph, compiled]
    devices: cpu
    symptom: dtype
    message: has dtype float32
    also:
      - {ops: conv1d, symptom: value, computes: opconform.reference.departures.conv_as_float32_read_as_bfloat16}
      - {modes: compiled, symptom: unexpected-error, message: "dst_tensor.defined() == true"}
      - {ops: conv2d, modes: compiled, symptom: [crash, timeout], args: {bias: [null]}}
  program-full-like-value-through-float32:
    kind: bug
    reason: In a Program the value of full_like is a float32, so a float64 or int64 result has seven digits, and a complex value is refused.
    source: (rule) The spec holds in every mode. The same call is right in eager mode.
    ops: [full_like, fill]
    modes: [graph, compiled]
    symptom: precision
    args: {dtype: float64}
    max_ulp: 268435456  # half an ulp of float32
    also:
      - {dtypes: float64, symptom: precision, args: {dtype: [null]}, max_ulp: 268435456}
      - {symptom: unexpected-error, message: "must be double, but got complex"}
      - {ops: full_like, symptom: value, expected: wide-integer, computes: opconform.reference.departures.casts.full_like_through_float32}
  program-slogdet-has-the-shape-of-its-input:
    kind: bug
    reason: A Program takes the result of slogdet to have the matrix's shape, so it is not split into a sign and a logarithm.
    source: (rule) The docstring of paddle.linalg.slogdet gives the shape [2, *], which the kernel returns.
    ops: slogdet
    modes: [graph, compiled]
    symptom: shape
    message: outputs, expected 2
    also:
      - {modes: dynamic, symptom: crash, message: cannot create std::vector larger than max_size}  # into -1 parts
      - {symptom: crash, shape: zero-size, message: SIGSEGV}  # or into none
      - {checks: gradients, symptom: unexpected-error, message: &unlike-its-cotangent "should be the same as the shape of output[0]"}
      - {checks: gradients, modes: compiled, symptom: unexpected-error, message: The grad tensor of SlogDet should contain two grad}
  program-stft-is-written-for-the-eager-mode:
    kind: bug
    reason: >-
      stft takes len() of its window, which a Program's tensor lacks. And it drops the batch axis of a single signal with
      squeeze_, which in a Program changes nothing.
    source: (rule) The spec holds in every mode. The same call is right in eager mode.
    ops: stft
    modes: [graph, compiled]
    symptom: unexpected-error
    message: has no len()
    also:
      - {symptom: shape, rank: [1, 1], message: "has shape (1, "}
      - {checks: gradients, symptom: unexpected-error, rank: [1, 1], message: *unlike-its-cotangent}
      - {modes: compiled, symptom: unexpected-error, rank: [1, 1], message: "squeeze_'s output variable is a viewed Tensor"}
  program-constant-loses-the-sign-of-zero:
    kind: bug
    reason: In a Program, -0.0 in a list of Python numbers becomes 0.0.
    source: (rule) The spec holds in every mode. The same call keeps the sign eagerly.
    ops: asarray
    modes: [graph, compiled]
    symptom: zero-sign
    args: {numbers: given}
    expected: negative-zero
  program-crashes-on-a-length-beyond-int64:
    kind: bug
    reason: In a Program a length of 2^63 is not refused, and SIGSEGV kills the process.
    source: (rule) No call may end the process. The same call raises eagerly.
    ops: [adaptive_avg_pool1d, bincount, randperm, resize_bilinear]
    checks: errors
    modes: [graph, compiled]
    symptom: crash
    cases: ["size-huge=*2^63-on-*", "minlength-huge=2^63-on-*", "n-huge=2^63-on-*"]
  to-static-matrix-exp-has-no-gradient:
    kind: bug
    reason: Under to_static the backward pass of matrix_exp looks for a value that the forward pass has not kept.
    source: (rule) The spec holds in every mode. The same gradient works eagerly and in a Program.
    ops: matrix_exp
    checks: gradients
    modes: compiled
    symptom: unexpected-error
    message: The variable middle_1 should exist
