op: tt_pad
summary: Append rows of zeros to a matrix until its row count is a multiple of scale.
semantics: The second output is the original row count, as an int64 tensor of shape (1,).
reference: padding.tt_pad
args:
  x: {kind: tensor, rank: 2}
  scale: {kind: integer, range: [2, 10], invalid: {zero: 0}}
dtypes: {supported: floating}
result: [same, int64]
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  appends-rows:
    args: {x: [[1, 2], [3, 4]], scale: 3}
    expect: [{values: [[1, 2], [3, 4], [0, 0]]}, {values: [2], dtype: int64}]
  already-a-multiple:
    args: {x: {shape: [20, 10]}, scale: 10}
    expect: [{shape: [20, 10]}, {values: [20]}]
  range:
    grid: {rows: [10, 17, 20], columns: [10, 20], scale: [2, 7, 10]}
    args: {x: {shape: [$rows, $columns]}, scale: $scale}
    expect: [{}, {values: [$rows]}]
