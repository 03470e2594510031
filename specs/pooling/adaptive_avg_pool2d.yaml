op: adaptive_avg_pool2d
extends: adaptive_avg_pool
summary: Divide an image into a given number of bins, and take the mean of each.
reference: pooling.adaptive_avg_pool2d
generator: pooling.adaptive_avg_pool2d
args:
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2, 2]}}
cases:
  bins-overlap:
    dtypes: all
    args: {x: [[[[1, 2, 6]]]], size: [1, 2]}
    expect: {values: [[[[1.5, 4]]]]}
  more-bins-than-elements:
    args: {x: [[[[2, 4]]]], size: [1, 3]}
    expect: {values: [[[[2, 3, 4]]]]}
