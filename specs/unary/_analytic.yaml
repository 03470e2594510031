# A function of each element, real or complex. A complex error is measured against the result's modulus, the sign of
# a zero part chooses the side of a branch cut, and an input with an infinite or NaN part may give anything.
args:
  x: {kind: tensor}
dtypes: {supported: [floating, complex], unspecified: int32}
accuracy: ulp
elementwise: true
gradient: [x]
lacks: {invalid-argument: It takes one tensor of any shape.}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}}
