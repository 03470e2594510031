op: isclose
extends: comparison
summary: Whether |x - y| <= atol + rtol * |y|, for each pair of elements.
semantics: >-
  An infinity is close only to itself. A NaN is close to nothing or, with `equal_nan`, to any NaN. Where rounding the
  tolerances or a step to the dtype could decide, either answer is right.
reference: logic.isclose
args:
  y: {kind: tensor, broadcasts_with: x}
  rtol: {kind: choice, among: [1.0e-5, 0.0, 0.5], default: 1.0e-5}
  atol: {kind: choice, among: [1.0e-8, 0.0, 1.5], default: 1.0e-8}
  equal_nan: {kind: flag, default: false}
dtypes: {supported: [floating, complex]}
cases:
  relative-to-y:
    args: {x: [1, 2, 3, nan], y: [2, 1, 2, nan], rtol: 0.5, atol: 0.0}
    expect: {values: [true, false, true, false]}
