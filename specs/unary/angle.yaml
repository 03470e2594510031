op: angle
extends: analytic
summary: The argument of each element, from -pi to pi.
semantics: >-
  It is atan2 of the imaginary and real parts. A real input has an imaginary part of +0, but a real -0 may give 0 as
  well as pi.
reference: unary.angle
derivative: unary.angle
result: real
cases:
  quadrants:
    dtypes: complex64
    args: {x: [1+1j, -1+0j, 0-2j, 0]}
    expect: {values: [0.785398163, 3.14159265, -1.57079633, 0]}
  reals:
    args: {x: [2, -2, 0, -inf, nan]}
    expect: {values: [0, 3.14159265, 0, 3.14159265, nan]}
