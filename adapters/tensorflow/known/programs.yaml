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
