entries:
  pad-constant-through-float64:
    kind: bug
    reason: The constant is passed as a double, so a 64-bit integer above 2^53 is rounded, and the largest ones overflow.
    source: (rule) The padding must equal the constant; F.pad(torch.tensor([1]), (1, 0), value=2**53 + 1) holds 2**53.
    ops: pad
    dtypes: [int64, uint64]
    symptom: value
    within: {value: [9007199254740992, .inf]}
    expected: wide-integer
  pad-constant-is-a-float:
    kind: convention
    reason: The constant must be real, even for a complex tensor.
    source: (documentation) The signature of torch.nn.functional.pad gives `value` the type float.
    ops: pad
    dtypes: complex
    symptom: unexpected-error
    message: ["must be float, not", cannot be converted to type double]
