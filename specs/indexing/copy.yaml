op: copy
summary: A new tensor of the shape of x, with the elements of `source` or, if there is none, those of x.
semantics: "`source` broadcasts to the shape of x, whose own values then have no effect. A change of dtype is `astype`."
reference: copies.copy
generator: copies.copy
args:
  x: {kind: tensor}
  source: {kind: tensor, like: x, optional: true}
dtypes: {supported: all}
accuracy: copied
elementwise: true
may_be_view: false
gradient: [x, source]
cases:
  of-itself:
    args: {x: [1, -0.0, nan]}
    expect: {values: [1, -0.0, nan]}
  of-a-row:
    args: {x: [[1, 2], [3, 4]], source: [5, 6]}
    expect: {values: [[5, 6], [5, 6]]}
