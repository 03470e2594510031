op: resize_bilinear
summary: Resize an image by linear interpolation along both axes.
semantics: >-
  x is (batch, channels, height, width). Output i of an axis lies at (i + 0.5) * length / size - 0.5, kept inside x,
  or with `align_corners` at i * (length - 1) / (size - 1). A NaN must reach the outputs that weigh it; otherwise
  anything is right next to a NaN, an infinity, or a value whose differences may overflow. With `antialias`, along an axis
  that shrinks the triangle of weights is length / size times as wide, and those inside x are scaled to add up to 1.
reference: resampling.resize_bilinear
generator: resampling.resize
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
  align_corners: {kind: flag, default: false}
  antialias:
    kind: value
    default: false
    keyword: keywords.antialias
    reference: keywords.resize_bilinear
    derivative: keywords.resize_bilinear
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: A rounded coordinate shifts weight between neighbours, and the weights may be rounded to the input's type.
gradient: [x]
derivative: resampling.resize_linear
cases:
  half-pixel-centres:
    dtypes: all
    args: {x: [[[[0, 12]]]], size: [1, 4]}
    expect: {values: [[[[0, 3, 9, 12]]]]}
  aligned-corners:
    args: {x: [[[[0, 12]]]], size: [1, 4], align_corners: true}
    expect: {values: [[[[0, 4, 8, 12]]]]}
  shrinks-without-antialiasing:
    args: {x: [[[[100, 2, 4, 100]]]], size: [1, 1]}
    expect: {values: [[[[3]]]]}
