# Seen in ONNX Runtime 1.32 on x86-64. The labels are model-labelled.
framework: onnxruntime
entries:
  pad-wrap-zero-size:
    kind: bug
    reason: The branch for zero-size inputs does not know the wrap mode.
    source: ONNX defines the wrap mode of Pad from opset 19, and the other three modes take these inputs.
    ops: pad
    symptom: unexpected-error
    message: Unexpected mode of 3
    args: {mode: wrap}
    shape: zero-size

  where-loses-negative-zero:
    kind: bug
    reason: A selected -0.0 can come out as 0.0.
    source: ONNX defines Where as numpy.where, which copies the element.
    ops: where
    dtypes: floating
    symptom: zero-sign
    expected: negative-zero

  sign-of-float16-nan:
    kind: bug
    reason: The sign of a float16 NaN is 0.
    source: The float32 and float64 kernels return NaN.
    ops: sign
    dtypes: float16
    symptom: value
    inputs: nan
    got: zero

  sigmoid-absolute-error:
    kind: bug
    reason: Small results are right only to about an ulp of 1, and so lose all their digits far below zero.
    source: ONNX defines Sigmoid as 1 / (1 + exp(-x)), which keeps its relative accuracy there.
    ops: sigmoid
    dtypes: float32
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 2.4e-7
    also:
      - {dtypes: float64, symptom: value, within: {expected: [0, 0.5]}, max_absolute: 4.5e-16}

  float64-sine-near-its-zeros:
    kind: bug
    reason: Near a zero the result is right only to about an ulp of 1, so that sin(pi) is 0.
    source: The C library's sin and cos are within an ulp there.
    ops: [sin, cos]
    dtypes: float64
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 1.0e-15

  float64-log-softmax-drops-nan:
    kind: bug
    reason: A row that holds NaN or infinity gives numbers, such as 44 or -inf, where all of it should be NaN.
    source: The float32 kernel returns NaN.
    ops: log_softmax
    dtypes: float64
    symptom: value
    inputs: [nan, inf]
    expected: nan

  float64-tanh-gelu-to-8-digits:
    kind: bug
    reason: The float64 result of the tanh form is right to only about eight digits.
    source: ONNX defines Gelu by a formula, in the input's type.
    ops: gelu
    dtypes: float64
    symptom: precision
    args: {approximate: true}
    max_absolute: 2.0e-8

  max-drops-nan:
    kind: bug
    reason: A NaN among the reduced elements can be passed over.
    source: ONNX defines ReduceMax after numpy.max, which returns NaN.
    ops: max
    dtypes: floating
    symptom: value
    inputs: nan
    expected: nan

  mean-of-nothing-is-zero:
    kind: convention
    reason: The mean of no elements is 0, and not NaN.
    source: ONNX leaves ReduceMean over an empty set undefined.
    ops: mean
    symptom: value
    shape: zero-size
    expected: nan
    got: zero

  tile-needs-every-axis:
    kind: convention
    reason: There must be one repetition for each axis; neither is extended with ones.
    source: ONNX's Tile asks for repeats of the same length as the input has dimensions.
    ops: tile
    symptom: unexpected-error
    message: must have the same length as the 'input' tensor

  sum-keeps-int32:
    kind: convention
    reason: The sum has its input's type, and does not widen to int64.
    source: ONNX's ReduceSum and CumSum have one type, T, for their input and their output.
    ops: [sum, cumulative_sum]
    dtypes: int32
    symptom: dtype
    message: has dtype int32, expected int64

  integer-sum-saturates:
    kind: bug
    reason: A sum beyond the type's range stops at its limit, and does not wrap as Add does.
    source: ONNX defines ReduceSum after numpy.sum.
    ops: sum
    dtypes: [int32, int64]
    symptom: value
    got: limit

  int64-sum-loses-low-bits:
    kind: bug
    reason: A sum with terms above 2^53 is rounded, as it would be in a double.
    source: ONNX defines ReduceSum after numpy.sum, which is exact.
    ops: sum
    dtypes: int64
    symptom: value
    within: {x: [9007199254740992, .inf]}
    max_absolute: 65536

  repeated-axis-accepted:
    kind: bug
    reason: An axis that is named twice counts once.
    source: NumPy refuses a repeated axis.
    ops: [sum, mean, max, squeeze]
    symptom: missing-error
    cases: axis-repeated*

  zero-size-skips-checks:
    kind: bug
    reason: A zero-size input is not checked against the axis, or against the other inputs' shapes.
    source: The same calls are refused when no input is empty.
    ops: [softmax, log_softmax, cumulative_sum, concat]
    symptom: missing-error
    shape: zero-size
    cases: [axis-too-*, xs-ranks-mismatched-*, xs-shapes-mismatched-*, empty-part-of-another-width]

  reshape-infers-beside-zero:
    kind: bug
    reason: A -1 beside a 0 is accepted, though no size follows from them.
    source: https://onnx.ai/onnx/operators/onnx__Reshape
    ops: reshape
    symptom: missing-error
    shape: zero-size
    cases: shape-inferred-beside-zero-*
