# With AVX-512 a Program runs bfloat16 in oneDNN, where eager mode has no kernel.
entries:
  onednn-gelu-of-infinity-is-nan:
    kind: bug
    reason: oneDNN's kernel gives NaN for inf.
    source: (rule) By the formula in the docstring of paddle.nn.functional.gelu the result is inf, as it is in float32.
    ops: gelu
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    args: {approximate: false}
    expected: inf
    got: nan
  onednn-clipping-drops-nan:
    kind: bug
    reason: oneDNN's kernels turn a NaN into the lower bound.
    source: (rule) The Array API's clip propagates NaN, as Paddle's does in float32.
    ops: [clip, relu6]
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    inputs: nan
    expected: nan
  onednn-log-softmax-drops-nan:
    kind: bug
    reason: In a lane with a NaN, oneDNN's kernel gives the other elements -inf.
    source: (rule) The docstring defines it as log(softmax(x)), which is NaN if any term is.
    ops: log_softmax
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    inputs: nan
    expected: nan
    got: inf
  onednn-log-softmax-exceeds-zero:
    kind: bug
    reason: Where one element has nearly the whole share, oneDNN's kernel errs by 1e-6, and may give it more than 0.
    source: (rule) The docstring defines it as the logarithm of a share, which is at most 1.
    ops: log_softmax
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    within: {expected: [0, 1.0e-3]}
    max_absolute: 4.0e-6
  onednn-extremes-drop-nan:
    kind: bug
    reason: oneDNN's maximum and minimum skip a NaN.
    source: (rule) The Array API's max and min propagate NaN, as Paddle's do in float32.
    ops: [max, min]
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    inputs: nan
    expected: nan
  onednn-exp-of-nan-is-infinite:
    kind: bug
    reason: oneDNN's kernel gives inf for NaN.
    source: (rule) The Array API's exp propagates NaN, as Paddle's does in float32.
    ops: exp
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    expected: nan
    got: inf
  onednn-exp-underflows-early:
    kind: bug
    reason: oneDNN's exponential, and so its sigmoid, is 0 below twice the smallest normal number.
    source: (rule) exp(-87) is 1.6e-38, a normal number.
    ops: [exp, sigmoid]
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    within: {expected: [1.17e-38, 2.36e-38]}
    got: zero
  onednn-softplus-is-constant:
    kind: bug
    reason: The result is log(2) for every finite x, and NaN for an infinity, as if x were multiplied by 0.
    source: (rule) The docstring of paddle.nn.functional.softplus defines it as log(1 + exp(beta * x)) / beta.
    ops: softplus
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    within: {got: [0.69, 0.692]}
    also:
      - {symptom: value, inputs: inf, got: nan}
  onednn-conv-refuses-a-bias:
    kind: bug
    reason: The bias is fused into oneDNN's convolution, which then fails to read a float32 tensor as bfloat16.
    source: (rule) The spec admits the call. The same call works without a bias.
    ops: conv?d
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: unexpected-error
    args: {bias: given}
    message: (bfloat16) does not match the type of data (float32)
  onednn-product-of-odd-length-spoils-an-infinity:
    kind: bug
    reason: Where the summed axis has an odd length, an infinity in its last place gives NaN.
    source: (rule) The spec holds for every shape and layout. In any other place, or in float32, the same infinity gives an infinity.
    ops: [linear, matmul]
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    inputs: inf
    expected: inf
    got: nan
  onednn-layer-norm-mishandles-its-parameters:
    kind: bug
    reason: A weight or a bias alone is ignored. Together they are read as float32, which fails.
    source: (rule) The docstring of paddle.nn.functional.layer_norm takes each as optional, and in float32 each is applied.
    ops: layer_norm
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: value
    computes: opconform.reference.departures.layer_norm_without_parameters
    also:
      - symptom: unexpected-error
        args: {weight: given, bias: given}
        message: (float32) does not match the type of data (bfloat16)
  onednn-divisor-gradient-has-the-wrong-sign:
    kind: bug
    reason: The gradient of x / y in y lacks its minus sign.
    source: (rule) The gradient of 6 / 4 in its divisor is -0.375, and not 0.375.
    ops: divide
    dtypes: bfloat16
    checks: gradients
    modes: [graph, compiled]
    processor: avx512f
    symptom: gradient
    message: grad y
    computes: opconform.reference.departures.paddle.divide_with_a_positive_slope
    also:
      - {ops: addcdiv, symptom: gradient, message: grad tensor2, computes: opconform.reference.departures.paddle.addcdiv_with_a_positive_slope}
  onednn-mish-gradient-overflows:
    kind: bug
    reason: The gradient is infinite for a large x, where it is 1.
    source: (rule) The slope of mish tends to 1. It is 1 at 1e12, and inf at 1e15.
    ops: mish
    dtypes: bfloat16
    checks: gradients
    modes: [graph, compiled]
    processor: avx512f
    symptom: gradient
    within: {x: [1.0e+12, .inf]}
    got: inf
  onednn-kernel-reads-an-operand-as-another-dtype:
    kind: bug
    reason: >-
      prelu reads its bfloat16 weight as float32, which raises. So does the backward pass of a step that has one operand of each
      dtype, as in ldexp and under a float32 mask.
    source: (rule) A Program accepts these calls, and then fails inside a kernel.
    ops: prelu
    dtypes: bfloat16
    modes: [graph, compiled]
    processor: avx512f
    symptom: unexpected-error
    message: &another-dtype does not match the type of data
    also:
      - {ops: ldexp, checks: gradients, symptom: unexpected-error, message: *another-dtype}
      - {ops: scaled_dot_product_attention, checks: gradients, symptom: unexpected-error, args: {mask_dtype: float32}, message: *another-dtype}
