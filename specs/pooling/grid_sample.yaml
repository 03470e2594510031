op: grid_sample
summary: Read an image at given coordinates.
semantics: >-
  x is (batch, channels, height, width), and grid is (batch, rows, columns, 2), the horizontal coordinate first. -1 and 1
  are the centres of the outer elements with `align_corners`, and otherwise their outer edges. Beyond x lie zeros, its
  border, or its reflection about -1 and 1. The grid is finite. `nearest` may take either element at a tie. NaN and
  infinities count as in resize_bilinear.
reference: resampling.grid_sample
generator: resampling.grid_sample
args:
  x: {kind: tensor}
  grid: {kind: tensor, domain: [-4, 4], holds: coordinates}
  mode: {kind: choice, among: [bilinear, nearest], default: bilinear, invalid: {unknown: most}}
  padding_mode: {kind: choice, among: [zeros, border, reflection], default: zeros, invalid: {unknown: most}}
  align_corners: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: Coordinates are worked out in the grid's type, and their rounding shifts weight between neighbours.
gradient: [x, grid]
derivative: resampling.grid_sample
cases:
  horizontal-comes-first:
    dtypes: all
    args: {x: [[[[0, 4], [8, 12]]]], grid: [[[[1, -1], [0, 0]]]], align_corners: true}
    expect: {values: [[[[4, 6]]]]}
  edge-blends-with-zero:
    args: {x: [[[[2, 4]]]], grid: [[[[1, 0]]]]}
    expect: {values: [[[[2]]]]}
  reflects-about-the-edge:
    args: {x: [[[[2, 4]]]], grid: [[[[2, 0]]]], padding_mode: reflection}
    expect: {values: [[[[3]]]]}
  three-coordinates:
    args: {x: {shape: [1, 1, 2, 2]}, grid: {shape: [1, 2, 2, 3]}}
    raises: shape
  batches-differ:
    args: {x: {shape: [2, 1, 2, 2]}, grid: {shape: [3, 2, 2, 2]}}
    raises: shape
