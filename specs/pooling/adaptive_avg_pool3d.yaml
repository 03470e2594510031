op: adaptive_avg_pool3d
extends: adaptive_avg_pool
summary: Divide a volume into a given number of bins, and take the mean of each.
reference: pooling.adaptive_avg_pool3d
generator: pooling.adaptive_avg_pool3d
args:
  size: {kind: value, forms: [list, tuple], invalid: {negative: [2, -2, 2]}}
cases:
  bins-overlap:
    args: {x: [[[[[1, 3]], [[2, 6]], [[8, 4]]]]], size: [2, 1, 1]}
    expect: {values: [[[[[3]], [[5]]]]]}
  one-bin:
    args: {x: {shape: [1, 1, 2, 2, 2], count_from: 1}, size: [1, 1, 1]}
    expect: {values: [[[[[4.5]]]]]}
