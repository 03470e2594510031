entries:
  in-place-pass-overwrites-an-operand-that-is-read-twice:
    kind: bug
    reason: >-
      A Program's in-place pass lets a scatter write into an intermediate that is also its updates, so later updates have
      already changed.
    source: (rule) The eager mode is right, and so is the Program with FLAGS_pir_apply_inplace_pass=0.
    ops: programs-*
    modes: [graph, compiled]
    symptom: value
    steps: step scatter_add

  in-place-pass-overwrites-a-detached-tensor:
    kind: bug
    reason: >-
      The in-place pass does not see that x.detach() shares the memory of x. So x - x.detach() is written into an intermediate x,
      while another thread may still read it. A straight-through estimator is then wrong in about half of the runs.
    source: (rule) The eager mode is right, and so is the Program with FLAGS_pir_apply_inplace_pass=0.
    ops: programs-*
    modes: [graph, compiled]
    symptom: value
    steps: step+ fake_quantize step*

  program-takes-any-and-all-for-floats:
    kind: bug
    reason: A Program gives any and all the dtype of their input, while their kernels return bool. The next op gets the wrong kernel.
    source: (rule) The eager mode has a result.
    ops: programs-*
    modes: [graph, compiled]
    symptom: unexpected-error
    message: does not match the type of data (bool)
    steps: any|all step+

  second-backward-of-a-join-needs-every-part:
    kind: bug
    reason: Forward mode runs the backward pass of a backward pass. That of concat fails if one of the parts is a constant.
    source: (rule) The tangent of a constant is zero, and the gradient of the same program is right.
    ops: programs-*
    checks: [jvp, hessian]
    symptom: unexpected-error
    message: empty GradSlotMeta
    steps: step+ concat|stack|diff step*

  gradient-passes-through-an-integer:
    kind: bug
    reason: A cast to an integer and back passes the gradient on, cut to a whole number.
    source: (rule) The round trip is a step function, so its gradient is 0.
    ops: programs-*
    symptom: gradient
    steps: astype astype step*
    within: {got: [1, .inf], expected: [0, 0]}
