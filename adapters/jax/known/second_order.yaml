# Second derivatives.
entries:
  hypot-has-no-curvature-at-ties:
    kind: bug
    reason: >-
      hypot sorts the magnitudes with maximum and minimum. At a tie both get the mean of the two tangents, so wherever
      |x| = |y| the Hessian is zero.
    source: (rule) hypot is smooth away from the origin, and its second derivative in x at (1, 1) is 0.354.
    ops: hypot
    checks: hessian
    symptom: gradient
    computes: opconform.reference.departures.jax.hypot_of_the_mean
  det-has-no-curvature-where-singular:
    kind: bug
    reason: >-
      The first derivative is written to survive a zero pivot, but the second differentiates the LU decomposition, which divides
      by it. So it is NaN for a singular matrix of order 4 or more. Of the classes of data, only small integers make one.
    source: (rule) The determinant is a polynomial, so all its derivatives are finite.
    ops: det
    checks: hessian
    symptom: gradient
    data_class: ties
    got: nan
