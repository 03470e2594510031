# A truth about each element.
args:
  x: {kind: tensor}
dtypes: {supported: numeric}
result: bool
accuracy: exact
elementwise: true
lacks: {invalid-argument: It takes one tensor of any shape.}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}}
