op: sort
extends: order
summary: The elements in order along an axis.
semantics: >-
  NaN is larger than every number. The Array API leaves its place open, but programs rely on the one that NumPy, torch,
  Paddle and JAX give it. The two zeros are equal, and may come in any order.
reference: sorting.sort
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
derivative: reduction.sort
cases:
  ascending:
    args: {x: [3, -inf, 1, inf, -2]}
    expect: {values: [-inf, -2, 1, 3, inf]}
  descending-columns:
    args: {x: [[1, 5], [2, 4]], axis: 0, descending: true}
    expect: {values: [[2, 5], [1, 4]]}
