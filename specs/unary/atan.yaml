op: atan
extends: analytic
summary: The inverse tangent of each element, from -pi/2 to pi/2.
semantics: The complex branch cuts are the imaginary axis beyond i and -i.
reference: unary.atan
derivative: unary.atan
cases:
  known-values:
    args: {x: [0.5, -1, 3, 10, 1e-10, -0.125]}
    expect: {values: [0.463647609, -0.785398163, 1.24904577, 1.47112767, 1.0e-10, -0.124354995]}
  special-values:
    args: {x: [0, -0.0, inf, -inf, nan, 1e30]}
    expect: {values: [0, -0.0, 1.57079633, -1.57079633, nan, 1.57079633]}
