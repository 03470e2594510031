entries:
  swiglu-overflows-before-its-sigmoid:
    kind: bug
    reason: Where gate * up overflows the result is infinite or NaN, although the sigmoid would bring it back into range.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, which is finite there.
    ops: swiglu
    symptom: value
    inputs: huge
    got: [inf, nan]
  swiglu-gradient-cancels-at-a-large-gate:
    kind: bug
    reason: The slope loses digits as the gate grows, as 1 + x - silu(x) would. In float32 it is 0 at 2.7e15, and not 1.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, whose slope tends to y.
    ops: swiglu
    dtypes: [float32, float64]
    symptom: gradient
    message: grad gate
    computes: opconform.reference.departures.paddle.swiglu_adding_one_to_its_gate
  swiglu-of-nothing-skips-its-checks:
    kind: bug
    reason: If either tensor is empty, their shapes are not compared.
    source: (rule) The docstring of paddle.nn.functional.swiglu says silu(x) * y, which raises for these shapes.
    ops: swiglu
    symptom: missing-error
    shape: zero-size
    message: do not broadcast
