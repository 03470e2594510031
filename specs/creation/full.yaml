op: full
summary: A tensor of the given shape and dtype, with `value` in every element.
reference: creation.full
args:
  shape: {kind: shape, forms: [list, tuple]}
  value: {kind: scalar}
  dtype: {kind: dtype}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
cases:
  matrix:
    dtypes: numeric
    args: {shape: [2, 3], value: 7}
    expect: {values: [[7, 7, 7], [7, 7, 7]]}
