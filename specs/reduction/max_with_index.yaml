op: max_with_index
extends: extreme_with_index
summary: The largest element along an axis, and its position.
reference: extremes.max_with_index
derivative: reduction.max
cases:
  first-of-ties:
    args: {x: [[1, 3, 3], [6, 5, 4]], axis: -1}
    expect: [{values: [3, 6]}, {values: [1, 0]}]
