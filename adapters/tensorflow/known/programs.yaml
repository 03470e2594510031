entries:
  nested-forward-mode-loses-a-reused-operand:
    kind: bug
    reason: >-
      Nested ForwardAccumulators give a wrong second derivative where a tensor is both operands of one op, and then an
      operand of the same op again, as in u * u * u. Later calls of that op and shape in the process are wrong too.
    source: (report) https://github.com/tensorflow/tensorflow/issues/127753 reports it for u * u * u.
    ops: programs-*
    checks: hessian
    modes: eager
    form: forward-over-forward
    symptom: gradient
    steps: [step? add add, step? multiply multiply, step? matmul matmul, earlier step+]
    also:
      - {ops: [matrix_power, matrix_exp], symptom: gradient, form: forward-over-forward, message: second tangent}

  xla-cannot-repeat-what-has-a-computed-length:
    kind: bug
    reason: Under XLA, a repeat with a count for each element reshapes wrongly if another axis of its input has a length that depends on data.
    source: (rule) The eager mode has a result.
    ops: programs-*
    modes: compiled
    symptom: unexpected-error
    message: Input to reshape is a tensor with
    steps: nonzero astype repeat
