# A real function of each element.
args:
  x: {kind: tensor}
dtypes: {supported: floating, unspecified: int32}
accuracy: ulp
elementwise: true
gradient: [x]
lacks: {invalid-argument: It takes one tensor of any shape.}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}}
