op: argmin
extends: position
summary: The position of the first smallest element.
reference: reduction.argmin
cases:
  first-of-ties:
    args: {x: [[3, 1, 1], [0.0, -0.0, 1]], axis: -1}
    expect: {values: [1, 0]}
  only-infinities:
    args: {x: [[inf, inf, inf], [1, -inf, -inf]], axis: -1}
    expect: {values: [0, 1]}
