op: any
extends: reduction
summary: Whether any element over axes is nonzero. NaN is nonzero.
reference: reduction.any
dtypes: {supported: all}
result: bool
accuracy: exact
cases:
  rows:
    args: {x: [[0, -0.0, 0], [0, nan, 0], [1, -1, 0]], axis: -1}
    expect: {values: [false, true, true]}
  none-of-no-elements:
    dtypes: [bool, float32]
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [false, false]}
