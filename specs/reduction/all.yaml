op: all
extends: reduction
summary: Whether every element over axes is nonzero. NaN is nonzero.
reference: reduction.all
dtypes: {supported: all}
result: bool
accuracy: exact
cases:
  rows:
    args: {x: [[1, -0.0, 1], [1, nan, inf], [0.5, -1, 2]], axis: -1}
    expect: {values: [false, true, true]}
  all-of-no-elements:
    dtypes: [bool, float32]
    args: {x: {shape: [0, 2]}, axis: 0}
    expect: {values: [true, true]}
