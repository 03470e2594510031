op: quantize_linear
summary: round(x / scale) + zero_point, saturated to the dtype of `zero_point`, as in ONNX.
semantics: >-
  Ties round to even. Without an axis the scale and the zero point have rank 0; with one, an element for each position
  along it. The quotient may be a product with the rounded reciprocal, and may itself be rounded, each to the dtype of x
  or to float32. NaN may give anything.
reference: creation.quantize_linear
generator: creation.quantize_linear
args:
  x: {kind: tensor}
  scale: {kind: tensor}
  zero_point: {kind: tensor, dtype: int8}
  axis: {kind: value, default: null, invalid: {too-large: 9}}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy: exact
elementwise: true
cases:
  ties-to-even-and-saturates:
    dtypes: all
    args: {x: [0, 1, 3, -3, 1000, -inf], scale: 2, zero_point: 5}
    expect: {dtype: int8, values: [5, 5, 7, 3, 127, -128]}
  per-axis:
    args: {x: [[4, -8], [4, -8]], scale: [1, 4], zero_point: {values: [0, 128], dtype: uint8}, axis: 0}
    expect: {dtype: uint8, values: [[4, 0], [129, 126]]}
  too-few-scales:
    args: {x: {shape: [3, 4]}, scale: [1, 2], zero_point: [0, 0], axis: 0}
    raises: shape
