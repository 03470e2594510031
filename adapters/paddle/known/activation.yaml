entries:
  log-softmax-clips-at-64:
    kind: bug
    reason: x - max(x) is clipped at -64, so log_softmax([0, -100, -inf]) is [0, -64, -64].
    source: The docstring of paddle.nn.functional.log_softmax defines it as log(softmax(x)), with no clipping.
    ops: log_softmax
    symptom: value
    within: {x: [32, .inf]}
    expected: negative
    got: negative
  softmax-clips-at-64:
    kind: bug
    reason: x - max(x) is clipped at -64, so even an element masked with -inf gets a share of up to 1.6e-28.
    source: The docstring of paddle.nn.functional.softmax defines it as exp(x) over its sum, with no clipping.
    ops: softmax
    symptom: value
    max_absolute: 1.61e-28
  relu-drops-nan:
    kind: bug
    reason: relu(NaN) is 0, which hides a diverged layer.
    source: The docstring defines it as max(x, 0), and paddle.maximum(NaN, 0) is NaN, as IEEE 754's maximum is.
    ops: relu
    symptom: value
    inputs: nan
    got: zero
  softmax-drops-nan:
    kind: bug
    reason: In whole vectors of float32 the clipping turns NaN into -64, so a lane with a NaN or +inf gets finite shares.
    source: The docstring defines it as exp(x) over its sum, which is NaN if any term is; shorter lanes and float64 give NaN.
    ops: softmax
    dtypes: float32
    symptom: value
    inputs: [nan, inf]
    expected: nan
  gelu-overflows-before-halving:
    kind: bug
    reason: x * (1 + erf) is formed before it is halved, so above half the dtype's limit gelu(x) is inf, not x.
    source: By the formula in the docstring of paddle.nn.functional.gelu, the result never exceeds x.
    ops: gelu
    symptom: value
    inputs: huge
    within: {x: [1.7e+38, .inf]}
    got: inf
