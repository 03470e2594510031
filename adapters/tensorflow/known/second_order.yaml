# Second derivatives, of ops whose first derivatives are right at the same inputs.
entries:
  hypot-has-no-curvature-on-the-axes:
    kind: bug
    reason: hypot starts with abs, whose slope at 0 is 0, so its second derivative in an argument that is 0 is 0 too.
    source: (rule) hypot is smooth away from the origin, and its second derivative in x at (0, 2) is 0.5.
    ops: hypot
    checks: hessian
    symptom: gradient
    message: second
    inputs: zero
    max_of_terms: 0.13  # a lost term, since a second derivative's terms count eightfold

  xlogy-mixed-derivative-is-lost-at-zero:
    kind: bug
    reason: >-
      The gradient of y is xdivy(x, y), whose own gradient in x is set to 0 where x is 0. So the Hessian of x log(y) at
      (0, 2) has 0 on one side of its diagonal and 0.5 on the other.
    source: (rule) x log(y) is smooth for a positive y, and its mixed derivative is 1 / y.
    ops: xlogy
    checks: hessian
    symptom: gradient
    message: second
    within: {x: [0, 0]}
    max_of_terms: 0.13
    also:
      - {symptom: gradient, form: forward-over-forward, within: {x: [0, 0], y: [1, 1]}}  # where the lost term is the only one

  cached-tangent-function-mixes-up-its-operands:
    kind: bug
    reason: >-
      After 32 traces of an op, forward mode keeps one function for all its shapes. Once that function has served second
      derivatives in which different operands had tangents, it confuses the shapes of the two operands of a product. So a
      second forward derivative through a broadcast raises or is wrong, but only after other calls in the same process.
    source: (rule) A derivative does not depend on earlier calls. The same call is right in a new process.
    ops: "*"  # which op meets it depends on the order of the calls
    checks: hessian
    symptom: unexpected-error
    form: forward-over-forward
    message: "Reshape_grad/Reshape}}]] [Op:__forward___forward__jvp_relaxed_shapes"
    also:
      - {symptom: gradient, form: forward-over-forward, after_other_calls: true}

  cumprod-second-derivative-is-lost-at-a-zero:
    kind: bug
    reason: >-
      The gradient puts a constant 1 in the place of a zero factor, and takes 0 for a quotient by it. Neither moves with that
      factor, so its mixed derivatives are lost.
    source: (rule) The product x y is smooth, and its mixed derivative at (0, 0) is 1.
    ops: cumulative_prod
    checks: hessian
    symptom: gradient
    message: second
    inputs: zero
    max_of_terms: 0.25
  sinc-is-flat-at-zero:
    kind: bug
    reason: At 0 a mask puts a constant in the place of the formula, so the second derivative there is 0.
    source: (rule) The second derivative of sinc at 0 is -pi^2 / 3.
    ops: sinc
    checks: hessian
    symptom: gradient
    inputs: zero
    got: zero
