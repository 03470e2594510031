# x, plus a multiple of the product or the quotient of two tensors. All three broadcast.
generator: optimizer.fused
args:
  x: {kind: tensor}
  tensor1: {kind: tensor, broadcasts_with: x}
  tensor2: {kind: tensor, broadcasts_with: tensor1}
  value: {kind: choice, among: [1.0, -0.001, 0.1, 3.0], default: 1.0}
elementwise: true
dtypes: {supported: floating}
accuracy:
  kind: exact
  zero_sign: open
  reason: >-
    The terms may cancel, and each step may be rounded, so the result may be off by one eps of |x| and three of the other
    term. `value` may multiply either tensor or their result, so an element is open where one of those steps overflows.
gradient: [x, tensor1, tensor2]
cases:
  shapes-do-not-broadcast:
    args: {x: {shape: [2, 3]}, tensor1: {shape: [2]}, tensor2: {shape: [3]}}
    raises: shape
