entries:
  diff-needs-a-positive-order:
    kind: convention
    reason: An n of 0 is refused, where it would return x.
    source: (documentation) The docstring of paddle.diff supports "any positive integer value" for n.
    ops: diff
    symptom: unexpected-error
    args: {n: 0}
    message: Diff expects input to be at least one-dimensional but got 0
  diff-clamps-a-negative-axis:
    kind: bug
    reason: An axis before the first is taken for the first.
    source: (rule) An axis that x lacks must raise, as it does in NumPy and torch.
    ops: diff
    symptom: missing-error
    message: has no axis -
  diff-has-no-tangent-beside-a-constant-end:
    kind: bug
    reason: Forward mode raises if only some of x, prepend and append have a tangent.
    source: (rule) The result is linear in each of them, and the same call works when all have a tangent.
    ops: diff
    checks: jvp
    symptom: unexpected-error
    cases: "*-alone"
    message: Unable to fill empty grad inputs
