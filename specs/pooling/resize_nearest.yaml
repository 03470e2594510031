op: resize_nearest
summary: Resize an image by copying the nearest elements.
semantics: >-
  x is (batch, channels, height, width). Output i of an axis copies element floor(i * length / size) or, with
  `half_pixel`, floor((i + 0.5) * length / size). Where that quotient is whole but no float holds the scale, the element
  before is right too.
reference: resampling.resize_nearest
generator: resampling.resize
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
  half_pixel: {kind: flag, default: false}
dtypes: {supported: [floating, uint8]}
accuracy: copied
may_be_view: false
gradient: [x]
cases:
  doubles:
    dtypes: all
    grid: {half_pixel: [false, true]}
    args: {x: [[[[1, 2]]]], size: [2, 4], half_pixel: $half_pixel}
    expect: {values: [[[[1, 1, 2, 2], [1, 1, 2, 2]]]]}
  halving-keeps-the-first:
    args: {x: [[[[1, 2, 3, 4]]]], size: [1, 2]}
    expect: {values: [[[[1, 3]]]]}
  half-pixel-keeps-the-second:
    args: {x: [[[[1, 2, 3, 4]]]], size: [1, 2], half_pixel: true}
    expect: {values: [[[[2, 4]]]]}
