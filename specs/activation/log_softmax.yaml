op: log_softmax
extends: softmax
summary: The logarithm of softmax, finite even where softmax underflows.
semantics: >-
  An element of -inf is masked, and gives -inf. A NaN makes its whole lane NaN, as does a lane of nothing but -inf.
  +inf gives NaN, and the rest of its lane NaN or -inf.
reference: activation.log_softmax
derivative: activation.log_softmax
args:
  dtype: {kind: result-dtype}
accuracy:
  kind: accumulated
  reason: For n elements, (n / 2 + 8) eps from the logarithm of the sum, and 2 eps of the result.
cases:
  ignores-a-shift:
    args: {x: [[1, 2, 3], [1001, 1002, 1003]]}
    expect: {values: [[-2.40760596, -1.40760596, -0.407605964], [-2.40760596, -1.40760596, -0.407605964]]}
  columns:
    args: {x: [[0, 1, 5], [0, 1, nan]], axis: 0}
    expect: {values: [[-0.693147181, -0.693147181, nan], [-0.693147181, -0.693147181, nan]]}
  more-terms-than-float16-holds:
    dtypes: float16
    args: {x: {shape: [1, 65553], values: 1}}
    expect: {shape: [1, 65553]}
