op: adaptive_max_pool2d
summary: Divide an image into a given number of bins, and take the largest element of each.
semantics: The bins are those of adaptive average pooling. A NaN wins. Tied elements may share the gradient.
reference: pooling.adaptive_max_pool2d
generator: pooling.adaptive_avg_pool2d
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
dtypes: {supported: floating}
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
derivative: windows.adaptive_max_pool2d
cases:
  bins-overlap:
    args: {x: [[[[1, 5, 3], [4, 0, 7]]]], size: [1, 2]}
    expect: {values: [[[[5, 7]]]]}
  more-bins-than-elements:
    args: {x: [[[[-4, -2]]]], size: [1, 3]}
    expect: {values: [[[[-4, -2, -2]]]]}
