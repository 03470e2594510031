op: eye
summary: A matrix of zeros with ones on the diagonal `k` places above the main one. Without `columns` it is square.
reference: creation.eye
generator: creation.eye
args:
  rows: {kind: value, invalid: {negative: -2}}
  columns: {kind: value, default: null, invalid: {negative: -2}}
  k: {kind: value, default: 0}
  dtype: {kind: dtype}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
lacks: {special-value: It takes only lengths.}
cases:
  wide:
    dtypes: all
    args: {rows: 2, columns: 3}
    expect: {values: [[1, 0, 0], [0, 1, 0]]}
  below-the-diagonal:
    args: {rows: 3, k: -1}
    expect: {values: [[0, 0, 0], [1, 0, 0], [0, 1, 0]]}
  one-row:
    args: {rows: 1, columns: 3}
    expect: {values: [[1, 0, 0]]}
