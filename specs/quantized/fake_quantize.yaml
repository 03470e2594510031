op: fake_quantize
summary: x, quantized to the levels from low to high and dequantized again, with a straight-through gradient.
semantics: >-
  (clip(round(x / scale) + zero_point, low, high) - zero_point) * scale, with ties to even. The scale, the zero point and
  the axis are as in quantize_linear. The quotient is taken in float32, and may be a product with the reciprocal. NaN may
  give anything. The slope is 1 where the level is not clipped, and otherwise 0.
reference: quantized.fake_quantize
generator: quantized.fake_quantize
derivative: quantized.fake_quantize
args:
  x: {kind: tensor}
  scale: {kind: tensor, dtype: float32}
  zero_point: {kind: tensor, dtype: int32}
  axis: {kind: value, default: null, invalid: {too-large: 9}}
  low: {kind: value, default: -128}
  high: {kind: value, default: 127}
dtypes: {supported: [float16, bfloat16, float32]}
accuracy: {kind: exact, zero_sign: open}
elementwise: true
gradient: [x]
cases:
  ties-to-even-and-clips:
    args: {x: [0.5, 1, 3, -3, 1000, -1000], scale: 2, zero_point: 4}
    expect: {values: [0, 0, 4, -4, 246, -264]}
  too-few-scales:
    args: {x: {shape: [3, 4]}, scale: [1, 2], zero_point: [0, 0], axis: 0}
    raises: shape
