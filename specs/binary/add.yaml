op: add
extends: binary
summary: The sum of each pair of elements. Integers wrap.
semantics: With `alpha`, y is multiplied by it first; alpha and that product may each be rounded.
reference: binary.add
args:
  alpha:
    kind: value
    default: null
    keyword: keywords.alpha
    reference: keywords.add
    derivative: keywords.add
  x_dtype: {kind: wider-dtype, tensors: x, promotes: true}
dtypes: {supported: numeric, unspecified: bool}
accuracy: exact
gradient: [x, y]
derivative: binary.add
cases:
  broadcasts:
    args: {x: [[1], [2]], y: [10, 20]}
    expect: {values: [[11, 21], [12, 22]]}
  special-values:
    args: {x: [inf, -0.0, -0.0, 16777216], y: [-inf, -0.0, 0.0, 1]}
    expect: {values: [nan, -0.0, 0.0, 16777216]}
  wraps:
    dtypes: int8
    args: {x: [127], y: [1]}
    expect: {values: [-128]}
