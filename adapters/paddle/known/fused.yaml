entries:
  swiglu-is-nan-at-the-lowest-number:
    kind: bug
    reason: At the lowest finite gate the result is NaN, where the activation is 0.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, and Paddle's silu is 0 there.
    ops: swiglu
    symptom: value
    inputs: limit
    within: {gate: [3.4e+38, .inf]}
    got: nan
  swiglu-gradient-cancels-at-a-large-gate:
    kind: bug
    reason: The slope loses digits as the gate grows, as 1 + x - silu(x) would. In float32 it is 0 at 2.7e15, and not 1.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, whose slope tends to y.
    ops: swiglu
    dtypes: float32
    symptom: gradient
    message: grad gate
    within: {gate: [1000, .inf]}
    max_of_terms: 1.01
    also:
      - {dtypes: float64, symptom: gradient, message: grad gate, within: {gate: [1.0e+9, .inf]}, max_of_terms: 1.01}
  swiglu-of-nothing-skips-its-checks:
    kind: bug
    reason: If either tensor is empty, their shapes are not compared.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, which raises for these shapes.
    ops: swiglu
    symptom: missing-error
    shape: zero-size
    message: do not broadcast
