# Seen in ONNX Runtime 1.32 on x86-64. The labels are model-labelled.
framework: onnxruntime
entries:
  pad-wrap-zero-size:
    kind: bug
    reason: The branch for zero-size inputs does not know the wrap mode.
    source: (rule) ONNX defines the wrap mode of Pad from opset 19, and the other three modes take these inputs.
    ops: pad
    symptom: unexpected-error
    message: Unexpected mode of 3
    args: {mode: wrap}
    shape: zero-size

  where-loses-negative-zero:
    kind: bug
    reason: A selected -0.0 can come out as 0.0.
    source: (rule) ONNX defines Where as numpy.where, which copies the element.
    ops: where
    dtypes: floating
    symptom: zero-sign
    expected: negative-zero

  sign-of-float16-nan:
    kind: bug
    reason: The sign of a float16 NaN is 0.
    source: (rule) The spec propagates NaN. The float32 and float64 kernels return NaN.
    ops: sign
    dtypes: float16
    symptom: value
    inputs: nan
    got: zero

  sigmoid-absolute-error:
    kind: bug
    reason: Small results are right only to about an ulp of 1, and so lose all their digits far below zero.
    source: (rule) ONNX defines Sigmoid as 1 / (1 + exp(-x)), which keeps its relative accuracy there.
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
    source: (rule) The C library's sin and cos are within an ulp there.
    ops: [sin, cos]
    dtypes: float64
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 1.0e-15

  float64-log-softmax-drops-nan:
    kind: bug
    reason: A row that holds NaN or infinity gives numbers, such as 44 or -inf, where all of it should be NaN.
    source: (rule) The spec propagates NaN. The float32 kernel returns NaN.
    ops: log_softmax
    dtypes: float64
    symptom: value
    inputs: [nan, inf]
    expected: nan

  float64-tanh-gelu-to-8-digits:
    kind: bug
    reason: The float64 result of the tanh form is right to only about eight digits.
    source: (rule) ONNX defines Gelu by a formula, in the input's type.
    ops: gelu
    dtypes: float64
    symptom: precision
    args: {approximate: true}
    max_absolute: 2.0e-8

  max-drops-nan:
    kind: bug
    reason: A NaN among the reduced elements can be passed over.
    source: (rule) ONNX defines ReduceMax after numpy.max, which returns NaN.
    ops: max
    dtypes: floating
    symptom: value
    inputs: nan
    expected: nan

  mean-of-nothing-is-zero:
    kind: convention
    reason: The mean of no elements is 0, and not NaN.
    source: (documentation) ONNX leaves ReduceMean over an empty set undefined.
    ops: mean
    symptom: value
    shape: zero-size
    expected: nan
    got: zero

  tile-needs-every-axis:
    kind: convention
    reason: There must be one repetition for each axis; neither is extended with ones.
    source: (documentation) ONNX's Tile asks for repeats of the same length as the input has dimensions.
    ops: tile
    symptom: unexpected-error
    message: must have the same length as the 'input' tensor

  sum-keeps-int32:
    kind: convention
    reason: The sum has its input's type, and does not widen to int64.
    source: (documentation) ONNX's ReduceSum and CumSum have one type, T, for their input and their output.
    ops: [sum, cumulative_sum]
    dtypes: int32
    symptom: dtype
    message: has dtype int32, expected int64

  integer-sum-saturates:
    kind: bug
    reason: A sum beyond the type's range stops at its limit, and does not wrap as Add does.
    source: (rule) ONNX defines ReduceSum after numpy.sum.
    ops: sum
    dtypes: [int32, int64]
    symptom: value
    got: limit

  int64-sum-loses-low-bits:
    kind: bug
    reason: A sum with terms above 2^53 is rounded, as it would be in a double.
    source: (rule) ONNX defines ReduceSum after numpy.sum, which is exact.
    ops: sum
    dtypes: int64
    symptom: value
    within: {x: [9007199254740992, .inf]}
    max_absolute: 65536

  repeated-axis-accepted:
    kind: bug
    reason: An axis that is named twice counts once.
    source: (rule) The spec refuses the call. NumPy refuses a repeated axis.
    ops: [sum, mean, max, squeeze]
    symptom: missing-error
    message: an axis is named twice

  zero-size-skips-checks:
    kind: bug
    reason: The kernel returns early from a zero-size input, before it checks the axis.
    source: (rule) The spec refuses the call. The same calls are refused when the input is not empty.
    ops: [softmax, log_softmax]
    symptom: missing-error
    shape: zero-size
    message: the axis is out of range
    also:
      - {ops: cumulative_sum, symptom: missing-error, shape: zero-size, message: has no axis}

  concat-passes-over-empty-inputs:
    kind: bug
    reason: The rank and the lengths of a zero-size input are not compared with those of the others.
    source: (rule) The spec refuses the call. The same calls are refused when no input is empty.
    ops: concat
    symptom: missing-error
    shape: zero-size
    message: the other axes differ
    also:
      - {symptom: missing-error, shape: zero-size, message: the ranks differ}

  softmax-axis-cut-to-32-bits:
    kind: bug
    reason: Only the low 32 bits of the axis are read, so that 2^32 is axis 0 and 2^63 - 1 is the last axis.
    source: (rule) An integer attribute of ONNX has 64 bits, and the spec refuses an axis out of range.
    ops: [softmax, log_softmax]
    symptom: missing-error
    message: the axis is out of range
    cases: ["axis-huge=2^32*", "axis-huge=2^62-on-*", "axis-huge=2^63-1-on-*", "axis-huge=-2^63-on-*"]

  rank-0-reduces-over-any-axis:
    kind: bug
    reason: The axes are not checked if the input has rank 0.
    source: (rule) ONNX's reductions accept axes in [-r, r-1], which holds none where the rank r is 0.
    ops: [sum, mean, max]
    symptom: missing-error
    message: a tensor of rank 0 has no axis

  backward-slice-starts-at-the-first-element:
    kind: convention
    reason: With a negative step, a start before the first element selects that element, where Python selects nothing.
    source: (documentation) ONNX's Slice clamps the start to [0, length - 1] for a negative step.
    ops: slice
    symptom: shape
    cases: ["slices-negative=same-product-on-small", "slices-overflow=-2^63,-2^63-on-small"]

  reshape-infers-beside-zero:
    kind: bug
    reason: A -1 beside a 0 is accepted, though no size follows from them.
    source: (rule) ONNX's Reshape calls a shape with both 0 and -1 invalid where allowzero is set.
    ops: reshape
    symptom: missing-error
    shape: zero-size
    cases: shape-inferred-beside-zero-*
