op: pixel_shuffle
extends: rearrangement
summary: Turn [N, C * r * r, H, W] into [N, C, H * r, W * r].
semantics: Channel (c * r + i) * r + j gives row i and column j of each r by r block of channel c.
reference: patches.pixel_shuffle
generator: patches.pixel_shuffle
args:
  x: {kind: tensor, rank: 4}
  factor: {kind: value, invalid: {zero: 0, does-not-divide: 5}}
may_be_view: false
cases:
  channels-become-blocks:
    args: {x: {shape: [1, 8, 1, 1], count_from: 1}, factor: 2}
    expect: {values: [[[[1, 2], [3, 4]], [[5, 6], [7, 8]]]]}
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 8, 3, 5]}, factor: 2}
    expect: {shape: [2, 2, 6, 10]}
  negative-factor:
    args: {x: {shape: [1, 4, 2, 2]}, factor: -2}
    raises: value
