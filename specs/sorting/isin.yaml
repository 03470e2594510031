op: isin
summary: For each element of x, whether it equals any element of y; with `invert`, whether it equals none.
semantics: >-
  Elements are compared as by `equal`, so -0 equals 0 and a NaN equals nothing. `y_type` only names the dtype of y, where
  it is not that of x. The Array API does not say how an integer meets a float, so they may be compared exactly, or after
  the integer is rounded to that float's dtype or a wider one.
reference: sorting.isin
generator: sorting.isin
args:
  x: {kind: tensor}
  y: {kind: tensor, forms: [scalar]}
  invert: {kind: flag, default: false}
  y_type: {kind: value, default: null, keyword: sorting.isin_of_two_dtypes, reference: sorting.isin_of_two_dtypes}
dtypes: {supported: all}
result: bool
accuracy: exact
lacks: {invalid-argument: It takes two tensors of any shapes.}
cases:
  by-equality:
    args: {x: [[1, 2], [-0.0, nan]], y: [nan, 0, 2, 2, 5]}
    expect: {values: [[false, true], [true, false]]}
  inverted:
    dtypes: int32
    args: {x: [1, 2, 3], y: [[3], [7]], invert: true}
    expect: {values: [true, true, false]}
  small-wide-integers:
    dtypes: int64
    args: {x: [16777216, 16777217, 9007199254740992, 9007199254740993], y: [16777217, 9007199254740993]}
    expect: {values: [false, true, false, true]}
