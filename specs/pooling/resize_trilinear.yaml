op: resize_trilinear
summary: Resize a volume by linear interpolation along all three axes.
semantics: x is (batch, channels, depth, height, width). Outputs lie, and NaN and infinities count, as in resize_bilinear.
reference: filters.resize_trilinear
generator: resampling.resize_volume
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [2, -2, 2]}}
  align_corners: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    A rounded coordinate shifts weight between neighbours. The weights, and the volume between two axes, may be rounded
    to the input's type.
gradient: [x]
derivative: resampling.resize_linear
cases:
  half-pixel-centres:
    args: {x: [[[[[0]], [[12]]]]], size: [4, 1, 1]}
    expect: {values: [[[[[0]], [[3]], [[9]], [[12]]]]]}
  aligned-corners:
    args: {x: [[[[[0, 12]], [[6, 30]]]]], size: [3, 1, 3], align_corners: true}
    expect: {values: [[[[[0, 6, 12]], [[3, 12, 21]], [[6, 18, 30]]]]]}
