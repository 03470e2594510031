entries:
  least-integer-over-minus-one-kills-the-process:
    kind: bug
    reason: The kernel divides the least integer by -1 with no guard, and the processor's trap ends the process.
    source: An overflow may wrap or raise, as a zero divisor does in the same kernel, but must not kill the interpreter.
    ops: floor_divide
    dtypes: [int32, int64]
    symptom: crash
    message: SIGFPE
    inputs: limit

  number-operand-adds-a-zero:
    kind: bug
    reason: With a Python number the operator runs scale, x * s + 0, whose sum turns -0.0 into 0.0.
    source: The Array API gives a product the sign of the product of the signs.
    ops: multiply
    checks: forms
    symptom: zero-sign
    cases: "*-as-scalar=*"
    expected: negative-zero

  number-operand-goes-through-float64:
    kind: bug
    reason: The operator passes a Python integer on as a double, so one above 2^53 is rounded.
    source: The Array API converts a Python integer to the tensor's dtype, which holds it exactly.
    ops: [add, multiply]
    dtypes: int64
    checks: forms
    symptom: value
    cases: "*-as-scalar=*"
    within: {y: [9007199254740992, .inf]}
