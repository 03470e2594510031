op: min_with_index
extends: extreme_with_index
summary: The smallest element along an axis, and its position.
reference: extremes.min_with_index
derivative: reduction.min
cases:
  first-of-ties:
    args: {x: [[3, 1, 1], [6, 5, 4]], axis: -1}
    expect: [{values: [1, 4]}, {values: [1, 2]}]
