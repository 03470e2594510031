op: adaptive_avg_pool2d
summary: Divide an image into a given number of bins, and take the mean of each.
semantics: Bin i of n runs from floor(i * length / n) to ceil((i + 1) * length / n), so bins may overlap.
reference: pooling.adaptive_avg_pool2d
generator: pooling.adaptive_avg_pool2d
args:
  x: {kind: tensor}
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: A 16-bit sum may be rounded before it is divided.}
gradient: [x]
derivative: resampling.adaptive_avg_pool2d
cases:
  bins-overlap:
    dtypes: all
    args: {x: [[[[1, 2, 6]]]], size: [1, 2]}
    expect: {values: [[[[1.5, 4]]]]}
  more-bins-than-elements:
    args: {x: [[[[2, 4]]]], size: [1, 3]}
    expect: {values: [[[[2, 3, 4]]]]}
