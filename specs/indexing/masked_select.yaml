op: masked_select
summary: The elements of x at which the mask is true, as a vector in row-major order. The two broadcast.
reference: indexing.masked_select
args:
  x: {kind: tensor, rank: [1, 6]}
  mask: {kind: tensor, dtype: bool, like: x}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: [[1, 1], [0, 1]], mask: [[false, true], [true, false]]}
    expect: {values: [1, 0]}
  none-selected:
    args: {x: [1, 2], mask: [false, false]}
    expect: {shape: [0]}
  mask-of-columns:
    args: {x: [[1, 2, 3], [4, 5, 6]], mask: [true, false, true]}
    expect: {values: [1, 3, 4, 6]}
