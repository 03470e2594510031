op: subtract
extends: binary
summary: x minus y, for each pair of elements. Integers wrap.
semantics: With `alpha`, y is multiplied by it first; alpha and that product may each be rounded.
reference: binary.subtract
args:
  alpha:
    kind: value
    default: null
    keyword: keywords.alpha
    reference: keywords.subtract
    derivative: keywords.subtract
dtypes: {supported: numeric, unspecified: bool}
accuracy: exact
gradient: [x, y]
derivative: binary.subtract
cases:
  special-values:
    args: {x: [5, inf, -0.0, 0.0, 1], y: [7, inf, 0.0, 0.0, 1]}
    expect: {values: [-2, nan, -0.0, 0.0, 0.0]}
  wraps:
    dtypes: uint8
    args: {x: [0], y: [1]}
    expect: {values: [255]}
