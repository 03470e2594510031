# Second derivatives, of ops whose first derivatives are right at the same inputs.
entries:
  second-derivative-through-an-overflowing-exp:
    kind: bug
    reason: >-
      The slope has the form 1 / (1 + exp(t)), or for mish log1p(exp(t)). Differentiating it again meets an infinite exp(t)
      with a zero, so in float32 the second derivatives of logaddexp(-89, 0) and mish(89) are NaN.
    source: (rule) Both functions are smooth, and all but straight there, so their second derivatives are all but 0.
    ops: mish
    dtypes: float32
    checks: hessian
    symptom: gradient
    within: {x: [88, .inf]}
    got: nan
    also:
      - {ops: logaddexp, symptom: gradient, within: {x: [80, .inf]}, got: [nan, inf]}  # 88.7 from a y of up to 8

  pow-mixed-derivative-is-lost-at-exponent-zero:
    kind: bug
    reason: >-
      Where y is 0 the gradient of x is replaced by a constant 0, which no longer depends on y. So the Hessian of x^y at
      (2, 0) has 0 on one side of its diagonal and 0.5 on the other.
    source: (rule) x^y is smooth for a positive x, and its mixed derivative at y = 0 is 1 / x.
    ops: pow
    checks: hessian
    symptom: gradient
    within: {y: [0, 0]}
    max_of_terms: 1
    also:
      # At x = 1 only the two mixed terms are left, and they may cancel. The lost one is a product of two seeds.
      - {symptom: gradient, form: forward-over-forward, within: {x: [1, 1], y: [0, 0]}, max_absolute: 4}

  det-hessian-needs-distinct-singular-values:
    kind: bug
    reason: >-
      Under torch.func the backward pass goes through an SVD, whose derivative divides by the gaps between singular values.
      So torch.func.hessian of det is NaN at the identity, and off by 0.25 at [[1, 1], [-1, 1]]. Plain autograd goes that way
      only for a singular matrix, and its Hessian is NaN at [[0, 0], [0, 0]].
    source: (rule) The determinant is a polynomial. torch.autograd.functional.hessian is right at the two regular matrices.
    ops: det
    checks: hessian
    symptom: gradient
    form: forward-over-reverse
    data_class: ties
    computes: opconform.reference.departures.matrices.det_open_at_equal_singular_values
    also:
      - symptom: gradient
        form: reverse-over-reverse
        data_class: ties
        got: nan
        computes: opconform.reference.departures.matrices.det_open_if_also_singular

  det-and-solve-tangents-hold-the-factors-constant:
    kind: bug
    reason: >-
      The forward-mode rules solve with the saved LU factors, which carry no tangent, so a second forward derivative lacks
      the change of the inverse. Along the identity of order 2, that of det at the identity is 4, not 2.
    source: (report) https://github.com/pytorch/pytorch/issues/192540 shows the wrong jvp of a jvp for det and solve.
    ops: det
    checks: hessian
    symptom: gradient
    form: forward-over-forward
    computes: opconform.reference.departures.tangents.det_with_saved_factors
    also:
      - ops: slogdet
        symptom: gradient
        form: forward-over-forward
        computes: opconform.reference.departures.tangents.slogdet_with_saved_factors
      - ops: solve
        symptom: gradient
        form: forward-over-forward
        computes: opconform.reference.departures.tangents.solve_with_saved_factors

  norm-tangents-hold-the-statistics-constant:
    kind: bug
    reason: >-
      The forward-mode rules use the saved mean and inverse deviation, which carry no tangent, so a second forward
      derivative lacks their change.
    source: >-
      (report) https://github.com/pytorch/pytorch/issues/196700 shows the wrong jvp of a jvp for layer_norm, and
      https://github.com/pytorch/pytorch/issues/196699 for batch_norm in training.
    ops: layer_norm
    checks: hessian
    symptom: gradient
    form: forward-over-forward
    computes: opconform.reference.departures.tangents.layer_norm_with_saved_statistics
    also:
      - ops: instance_norm
        symptom: gradient
        form: forward-over-forward
        computes: opconform.reference.departures.tangents.instance_norm_with_saved_statistics
      - ops: batch_norm
        symptom: gradient
        form: forward-over-forward
        args: {mean: [null]}
        computes: opconform.reference.departures.tangents.batch_norm_with_saved_statistics

  norm-double-backward-needs-a-weight:
    kind: bug
    reason: With a bias and no weight, differentiating the gradients with respect to the cotangent raises.
    source: (rule) The spec admits the call. torch takes each as optional, and the first backward pass accepts the call.
    ops: [layer_norm, batch_norm, instance_norm]
    checks: hessian
    symptom: unexpected-error
    form: reverse-over-reverse
    args: {weight: [null], bias: given}
    message: Expected a proper Tensor but got None

  cumprod-second-tangent-is-wrong-at-a-zero:
    kind: bug
    reason: >-
      From the first zero on, the forward-mode rule keeps only that factor's term, so a second forward derivative lacks the
      others. Along ones, that of cumprod([0, 2, 3]) is [0, 1, 5], not [0, 2, 10].
    source: (report) https://github.com/pytorch/pytorch/issues/196701 shows the wrong jvp of a jvp at a zero factor.
    ops: cumulative_prod
    checks: hessian
    symptom: gradient
    form: forward-over-forward
    inputs: zero
    computes: opconform.reference.departures.tangents.cumulative_prod_from_its_first_zero

  sinc-is-flat-at-zero:
    kind: bug
    reason: The slope at 0 is a constant that `where` puts in place of 0 / 0, so the second derivative there is 0 or NaN.
    source: (rule) sinc is smooth, and its second derivative at 0 is -pi^2 / 3.
    ops: sinc
    checks: hessian
    symptom: gradient
    inputs: zero
    got: [zero, nan]
  clamped-logit-has-a-nan-curvature-at-its-poles:
    kind: bug
    reason: Where eps clamps x, the slope 1 / (x (1 - x)) is masked out. At 0 and 1 its own derivative is then 0 * inf.
    source: (rule) The docstring of torch.special.logit clamps x to [eps, 1 - eps], so the result is constant outside that.
    ops: logit
    checks: hessian
    symptom: gradient
    args: {eps: [given]}
    expected: zero
    got: nan
