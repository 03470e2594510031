entries:
  log-softmax-clips-at-64:
    kind: bug
    reason: x - max(x) is clipped at -64, so log_softmax([0, -100, -inf]) is [0, -64, -64].
    source: (rule) The docstring of paddle.nn.functional.log_softmax defines it as log(softmax(x)), with no clipping.
    ops: log_softmax
    symptom: value
    within: {got: [64, 76], expected: [64, .inf]}
  softmax-clips-at-64:
    kind: bug
    reason: x - max(x) is clipped at -64, so even an element masked with -inf gets a share of up to 1.6e-28.
    source: (rule) The docstring of paddle.nn.functional.softmax defines it as exp(x) over its sum, with no clipping.
    ops: softmax
    symptom: value
    within: {expected: [0, 1.61e-28]}
    max_absolute: 1.61e-28
  relu-drops-nan:
    kind: bug
    reason: relu(NaN) is 0, which hides a diverged layer.
    source: (rule) The docstring defines it as max(x, 0), and paddle.maximum(NaN, 0) is NaN, as IEEE 754's maximum is.
    ops: relu
    symptom: value
    inputs: nan
    got: zero
  softmax-drops-nan:
    kind: bug
    reason: In whole vectors of float32 the clipping turns NaN into -64, so a lane with a NaN or +inf gets finite shares.
    source: (rule) The docstring defines it as exp(x) over its sum, which is NaN if any term is; shorter lanes and float64 give NaN.
    ops: softmax
    dtypes: float32
    symptom: value
    inputs: [nan, inf]
    expected: nan
    also:
      - {dtypes: bfloat16, modes: [graph, compiled], symptom: value, inputs: [nan, inf], expected: nan, within: {got: [0, 1.61e-28]}}
      - {dtypes: [float16, bfloat16, float64], args: {dtype: float32}, symptom: value, inputs: [nan, inf], expected: nan}
  gelu-overflows-before-halving:
    kind: bug
    reason: x * (1 + erf) is formed before it is halved, so above half the dtype's limit gelu(x) is inf, not x.
    source: (rule) By the formula in the docstring of paddle.nn.functional.gelu, the result never exceeds x.
    ops: gelu
    symptom: value
    inputs: huge
    within: {x: [1.7e+38, .inf]}
    got: inf
    also:
      - {ops: geglu, symptom: value, within: {gate: [1.7e+38, .inf]}, got: [inf, nan]}
  activation-attributes-through-float32:
    kind: bug
    reason: alpha, scale and the bounds are passed as float32, so in float64 hardtanh clips to -0.10000000149, not -0.1.
    source: (rule) The docstrings list float64 and use the attributes as given; leaky_relu keeps its slope in float64.
    ops: [elu, selu, hardtanh]
    dtypes: float64
    symptom: precision
    max_ulp: 6.0e+8
    also:
      - {ops: [elu, selu], symptom: gradient, max_absolute: 2.0e-7}
  hardsigmoid-slope-has-seven-digits:
    kind: convention
    reason: The slope is 0.1666667, not 1/6, which shows in float64, and at the ends of the line in float32 too.
    source: (documentation) The docstring of paddle.nn.functional.hardsigmoid gives that default.
    ops: hardsigmoid
    dtypes: float64
    symptom: [value, gradient]
    within: {x: [0, 3]}
    max_absolute: 1.1e-7
    also:
      - {dtypes: [float32, float64], symptom: gradient, within: {x: [2.9999993, 3]}, got: zero}  # the steeper line reaches 0 and 1 early
  elu-in-place-refuses-negative-alpha:
    kind: bug
    reason: The in-place form takes no negative alpha.
    source: (rule) The docstring of paddle.nn.functional.elu_ calls it the in-place version of elu, which takes a negative alpha.
    ops: elu
    checks: forms
    args: {alpha: -1.0}
    symptom: unexpected-error
    message: elu_ only support alpha >= 0
  hardswish-overflows-before-dividing:
    kind: bug
    reason: x * 6 is formed before it is divided by 6, so above a sixth of the dtype's limit the result is inf, not x.
    source: (rule) The docstring of paddle.nn.functional.hardswish gives x for x >= 3.
    ops: hardswish
    symptom: value
    inputs: huge
    within: {x: [5.6e+37, .inf]}
    got: inf
  softplus-loses-its-tail:
    kind: bug
    reason: >-
      log(1 + exp(x)) is computed without log1p, so small results lose their digits, and in float32 softplus(-17) is 0.
      mish and log_sigmoid share the formula.
    source: (rule) By the docstring's formula softplus(-17) is 4.1e-8, which float32 holds to full precision.
    ops: [softplus, log_sigmoid]
    dtypes: float32
    symptom: value
    within: {expected: [0, 0.3]}
    max_absolute: 1.5e-7
    also:
      - {dtypes: float64, symptom: value, within: {expected: [0, 0.3]}, max_absolute: 3.0e-16}
      - {ops: mish, symptom: value, inputs: negative, within: {x: [1.5, 93]}, max_absolute: 1.1e-6}
      - {ops: mish, dtypes: bfloat16, symptom: value, inputs: negative, within: {x: [1.5, 93]}, max_absolute: 1.1e-6}
      - {ops: mish, dtypes: float64, symptom: value, inputs: negative, within: {x: [1.5, 716]}, max_absolute: 4.5e-15}
  log-sigmoid-of-minus-infinity-is-nan:
    kind: bug
    reason: Shifting by max(-x, 0) subtracts infinities, so log_sigmoid(-inf) is NaN.
    source: (rule) The docstring's log(1 / (1 + exp(-x))) is log(0) there, which is -inf.
    ops: log_sigmoid
    symptom: value
    expected: inf
    got: nan
  silu-gradient-is-nan-far-below-zero:
    kind: bug
    reason: Once exp(-x) overflows the derivative is inf / inf, so in float32 the gradient at -100 is NaN.
    source: (rule) The derivative of the docstring's x / (1 + exp(-x)) tends to 0 there.
    ops: silu
    dtypes: float32
    symptom: gradient
    inputs: negative
    within: {x: [83, .inf]}
    got: [nan, inf]
    also:
      - {dtypes: float64, symptom: gradient, inputs: negative, within: {x: [702, .inf]}, got: [nan, inf]}
      - {ops: causal_conv1d, dtypes: floating, symptom: gradient, args: {activation: silu}, data_class: [huge, far-apart], got: [nan, inf]}
