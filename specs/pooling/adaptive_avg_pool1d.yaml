op: adaptive_avg_pool1d
extends: adaptive_avg_pool
summary: Divide a sequence into a given number of bins, and take the mean of each.
reference: pooling.adaptive_avg_pool1d
generator: pooling.adaptive_avg_pool1d
args:
  size: {kind: value, forms: [list, tuple], invalid: {negative: [-2]}}
cases:
  bins-overlap:
    args: {x: [[[1, 2, 6]]], size: [2]}
    expect: {values: [[[1.5, 4]]]}
  more-bins-than-elements:
    args: {x: [[[2, 4]]], size: [3]}
    expect: {values: [[[2, 3, 4]]]}
