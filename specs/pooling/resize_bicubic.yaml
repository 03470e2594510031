op: resize_bicubic
summary: Resize an image by cubic interpolation along both axes.
semantics: >-
  x is (batch, channels, height, width). Outputs lie as in resize_bilinear, but are not kept inside x. An element at a
  distance d weighs (a + 2) d^3 - (a + 3) d^2 + 1 up to 1, and a (d - 1) (d - 2)^2 from there to 2, where a is -0.75.
  Beyond x its border repeats. NaN and infinities count as in resize_bilinear.
reference: filters.resize_bicubic
generator: resampling.resize_bicubic
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
  align_corners: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    A rounded coordinate shifts weight between neighbours, and the polynomial of a weight cancels. The weights, and the
    image between two axes, may be rounded to the input's type.
gradient: [x]
derivative: resampling.resize_bicubic
cases:
  overshoots-beside-the-border:
    args: {x: [[[[0, 256]]]], size: [1, 4]}
    expect: {values: [[[[-27, 58, 198, 283]]]]}
  aligned-corners:
    args: {x: [[[[0, 0, 32, 0]]]], size: [1, 7], align_corners: true}
    expect: {values: [[[[0, -3, 0, 19, 32, 19, 0]]]]}
