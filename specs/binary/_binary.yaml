# A function of each pair of elements of two tensors that broadcast.
args:
  x: {kind: tensor}
  y: {kind: tensor, broadcasts_with: x, forms: [scalar]}
elementwise: true
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}, y: {shape: [3, 5]}}
  shapes-do-not-broadcast:
    args: {x: {shape: [2, 3]}, y: {shape: [2]}}
    raises: shape
