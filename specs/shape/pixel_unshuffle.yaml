op: pixel_unshuffle
extends: rearrangement
summary: Turn [N, C, H * r, W * r] into [N, C * r * r, H, W].
semantics: It undoes pixel_shuffle.
reference: patches.pixel_unshuffle
generator: patches.pixel_unshuffle
args:
  x: {kind: tensor, rank: 4}
  factor: {kind: value, invalid: {zero: 0, negative: -1, does-not-divide: 7}}
may_be_view: false
cases:
  blocks-become-channels:
    args: {x: {shape: [1, 2, 2, 2], count_from: 1}, factor: 2}
    expect: {values: [[[[1]], [[2]], [[3]], [[4]], [[5]], [[6]], [[7]], [[8]]]]}
  width-is-no-multiple:
    args: {x: {shape: [1, 1, 2, 3]}, factor: 2}
    raises: shape
