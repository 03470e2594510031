op: affine_grid
summary: The coordinates at which grid_sample reads an image or a volume, to transform it by a matrix.
semantics: >-
  theta is (batch, 2, 3) and size is (batch, channels, height, width). The result is (batch, height, width, 2), and holds
  theta times (horizontal, vertical, 1) for the centre of each element, in the coordinates of grid_sample. For a volume
  theta is (batch, 3, 4), and the depth comes third. With `align_corners` a length of 1 is unspecified, and so is an empty
  size. Anything is right for a row of theta that holds an infinity.
reference: resampling.affine_grid
generator: resampling.affine_grid
args:
  theta: {kind: tensor}
  size: {kind: value, forms: [list, tuple]}
  align_corners: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: The centres are worked out in the type of theta.}
gradient: [theta]
derivative: resampling.affine_grid
lacks: {zero-size: "torch refuses an empty size, so it is unspecified."}
cases:
  horizontal-comes-first:
    args: {theta: [[[4, 0, 10], [0, 2, 0]]], size: [1, 1, 2, 2]}
    expect: {values: [[[[8, -1], [12, -1]], [[8, 1], [12, 1]]]]}
  aligned-corners:
    args: {theta: [[[4, 1, 10], [0, 2, 0]]], size: [1, 1, 2, 2], align_corners: true}
    expect: {values: [[[[5, -2], [13, -2]], [[7, 2], [15, 2]]]]}
  no-column-of-shifts:
    args: {theta: {shape: [1, 2, 2]}, size: [1, 1, 2, 2]}
    raises: shape
