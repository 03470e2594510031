op: add_rms_norm
summary: Add the residual, divide by the root mean square of each row, and scale.
reference: torch:fused.plain
args:
  x: {kind: tensor, shape: ["...", N]}
  residual: {kind: tensor, like: x}
  weight: {kind: tensor, shape: [N]}
dtypes: {supported: [float32, bfloat16]}
accuracy: {times: 2}
gradient: [x, residual, weight]
