op: add_rms_norm
summary: The rms_norm of x + residual over the last axis, and that sum.
semantics: The norm may be taken of the sum before or after it is rounded. Anything is right in a row whose sum overflows.
reference: fused.add_rms_norm
derivative: fused.add_rms_norm
args:
  x: {kind: tensor, shape: ["...", N], rank: [1, 4]}
  residual: {kind: tensor, like: x}
  weight: {kind: tensor, shape: [N]}
  eps: {kind: choice, among: [1.0e-5, 1.0e-6, 1.0e-3], default: 1.0e-5}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: "The bound of rms_norm, and one eps for rounding the sum."}
gradient: [x, residual, weight]
cases:
  returns-the-sum-too:
    args: {x: [[1, 2, 4, -1]], residual: [[2, 1, -1, -2]], weight: [1, 2, 3, 4], eps: 0.001}
    expect: [{values: [[0.999944449, 1.9998889, 2.99983335, -3.9997778]]}, {values: [[3, 3, 3, -3]]}]
  weight-too-long:
    args: {x: {shape: [2, 4]}, residual: {shape: [2, 4]}, weight: {shape: [5]}}
    raises: shape
