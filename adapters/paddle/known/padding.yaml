entries:
  pad-constant-through-float64:
    kind: bug
    reason: The constant is passed as a double, so an int64 above 2^53 is rounded, and the largest ones overflow.
    source: (rule) The docstring of paddle.nn.functional.pad lists int64 among the dtypes.
    ops: pad
    dtypes: int64
    symptom: value
    within: {value: [9007199254740992, .inf]}
    expected: wide-integer
  pad-constant-is-a-float:
    kind: convention
    reason: The constant must be real, even for a complex tensor.
    source: (documentation) The docstring of paddle.nn.functional.pad gives `value` the type float.
    ops: pad
    dtypes: complex
    symptom: unexpected-error
    message: ["not 'complex'", pad3d> returned a result with an exception set]
  pad-ignores-surplus-pads:
    kind: bug
    reason: More pairs of pads than x has axes are accepted, and the surplus is ignored.
    source: (rule) The docstring of paddle.nn.functional.pad allows at most 2N pads for N axes.
    ops: pad
    symptom: missing-error
    message: there must be one pair of pads for each axis
    args: {mode: constant}
  zeropad2d-tensor-padding-needs-rank-4:
    kind: convention
    reason: With the padding as a tensor, x must have the rank of its data format, even where it is empty.
    source: (documentation) The docstring of paddle.nn.functional.zeropad2d asks for a 4-D tensor.
    ops: zeropad2d
    checks: forms
    symptom: unexpected-error
    rank: [3, 3]
    message: input tensor dimension is 3
pins:
  - {ops: zeropad2d, cases: scalar-padding, raises: TypeError}
  - {ops: zeropad2d, dtypes: [bool, int8], modes: graph, cases: narrow-dtypes, raises: TypeError}
  - {ops: zeropad2d, dtypes: [bool, int8], modes: eager, versions: ">=3.3", cases: narrow-dtypes, raises: RuntimeError}
