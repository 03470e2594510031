op: argmax
extends: position
summary: The position of the first largest element.
reference: reduction.argmax
cases:
  first-of-ties:
    args: {x: [[1, 3, 3], [-0.0, 0.0, -1]], axis: -1}
    expect: {values: [1, 0]}
  only-infinities:
    args: {x: [[-inf, -inf, -inf], [1, inf, inf]], axis: -1}
    expect: {values: [0, 1]}
