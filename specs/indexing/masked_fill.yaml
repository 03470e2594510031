op: masked_fill
summary: A copy of x with a value wherever the mask is true. The two broadcast.
reference: indexing.masked_fill
args:
  x: {kind: tensor}
  mask: {kind: tensor, dtype: bool, broadcasts_with: x}
  value: {kind: scalar, forms: [tensor]}
dtypes: {supported: all}
accuracy: copied
elementwise: true
may_be_view: false
gradient: [x]
cases:
  dtypes:
    dtypes: all
    args: {x: [0, 0], mask: [true, false], value: 1}
    expect: {values: [1, 0]}
  attention-mask:
    dtypes: floating
    args: {x: [[1, nan], [3, 4]], mask: [false, true], value: -inf}
    expect: {values: [[1, -inf], [3, -inf]]}
