op: softmax
extends: softmax
summary: exp(x) divided by its sum along an axis.
semantics: >-
  An element of -inf is masked, and gives 0. A NaN makes its whole lane NaN, as does a lane of nothing but -inf. +inf
  gives NaN, and the rest of its lane NaN or 0.
reference: activation.softmax
derivative: activation.softmax
args:
  dtype: {kind: result-dtype}
accuracy:
  kind: accumulated
  reason: For n elements, (n / 2 + 8 + max(x) - x) eps of the result, from the sum, the exponential and its argument.
cases:
  ignores-a-shift:
    args: {x: [[1, 2, 3], [1001, 1002, 1003]]}
    expect: {values: [[0.0900305732, 0.244728471, 0.665240956], [0.0900305732, 0.244728471, 0.665240956]]}
  masked-columns:
    args: {x: [[0, -inf, 5], [0, 1, nan]], axis: 0}
    expect: {values: [[0.5, 0, nan], [0.5, 1, nan]]}
