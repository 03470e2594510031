# Rounds each element to a whole number of the same dtype. Integers stay as they are, and a zero keeps the input's sign.
args:
  x: {kind: tensor}
dtypes: {supported: real}
accuracy: exact
elementwise: true
lacks: {invalid-argument: It takes one tensor of any shape.}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}}
  already-whole:
    args: {x: [-0.0, 8388609, 1e30, -inf, nan]}
    expect: {values: [-0.0, 8388609, 1e30, -inf, nan]}
