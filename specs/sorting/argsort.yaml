op: argsort
extends: order
summary: The positions that sort x along an axis. Equal elements keep their order, in either direction.
semantics: >-
  NaN is larger than every number. The Array API leaves its place open, but programs rely on the one that NumPy, torch,
  Paddle and JAX give it. -0 may count as equal to 0 or as smaller.
reference: sorting.argsort
result: index
accuracy: exact
cases:
  stable:
    args: {x: [2, 1, 2, 1, 0]}
    expect: {values: [4, 1, 3, 0, 2]}
  stable-descending:
    args: {x: [2, 1, 2, 1, 0], descending: true}
    expect: {values: [0, 2, 1, 3, 4]}
