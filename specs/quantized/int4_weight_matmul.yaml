op: int4_weight_matmul
summary: x @ w.T, where each element of w is (a 4-bit level - its group's zero point) * its group's scale.
semantics: >-
  x is (rows, inner). weight is (columns, inner / 2), with two levels from 0 to 15 in each byte, the earlier in the low
  bits. scales and zero_points are (columns, groups), and each group is an equal run of the inner axis, a multiple of 32
  long. Without zero_points they are 8. Anything is right beside an infinity, or where a weight overflows.
reference: quantized.int4_weight_matmul
generator: quantized.int4_weight_matmul
args:
  x: {kind: tensor}
  weight: {kind: tensor, dtype: uint8}
  scales: {kind: tensor}
  zero_points: {kind: tensor, like: scales, dtype: uint8, optional: true}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy: {kind: accumulated, reason: The scaled level and the scaled zero point may each be rounded to the dtype of x.}
cases:
  low-bits-first:  # the levels are 9, 8, 9, 8 and so on
    args: {x: {shape: [1, 32], count_from: 0}, weight: {shape: [16, 16], values: 137}, scales: {shape: [16, 1], values: 2}}
    expect: {at: [[[0, 0], 480], [[0, 15], 480]]}
  weight-too-short:
    args: {x: {shape: [1, 64]}, weight: {shape: [16, 16]}, scales: {shape: [16, 1]}}
    raises: shape
