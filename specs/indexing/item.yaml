op: item
summary: The only element of x, as a Python number.
semantics: A binding returns that number in a new tensor of rank 0 and of the dtype of x.
reference: copies.item
generator: copies.item
args:
  x: {kind: tensor}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
lacks: {zero-size: It takes one element., long: It takes one element.}
cases:
  of-a-matrix:
    args: {x: [[2.5]]}
    expect: {values: 2.5}
  two-elements:
    args: {x: [1, 2]}
    raises: shape
