op: dequantize_linear
summary: (x - zero_point) * scale in float32, as in ONNX. The difference does not wrap.
semantics: Without an axis the scale and the zero point have rank 0; with one, an element for each position along it.
reference: creation.dequantize_linear
generator: creation.dequantize_linear
args:
  x: {kind: tensor}
  scale: {kind: tensor, dtype: float32}
  zero_point: {kind: tensor}
  axis: {kind: value, default: null, invalid: {too-large: 9}}
dtypes: {supported: [int8, uint8, int16, uint16]}
result: float32
accuracy: exact
elementwise: true
cases:
  known-values:
    dtypes: all
    args: {x: [0, 3, 127], scale: 0.5, zero_point: 3}
    expect: {values: [-1.5, 0, 62]}
  per-axis-and-does-not-wrap:
    args: {x: [[-128, 127], [0, 1]], scale: [1, 2], zero_point: [127, -128], axis: 1}
    expect: {values: [[-255, 510], [-127, 258]]}
  too-few-scales:
    args: {x: {shape: [3, 4]}, scale: [1, 2], zero_point: [0, 0], axis: 0}
    raises: shape
