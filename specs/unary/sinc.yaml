op: sinc
extends: unary
summary: sin(pi x) / (pi x) of each element, and 1 at 0.
semantics: An infinity gives NaN, as the formula does, or the limit 0.
reference: unary.sinc
derivative: unary.sinc
accuracy:
  kind: ulp
  zero_sign: open
  reason: The usual formula rounds pi x, which moves the result by up to one eps, even beside a zero.
cases:
  known-values:
    args: {x: [0, 0.5, -1.5, 0.25, 3, 1e-10]}
    expect: {values: [1, 0.636619772, -0.212206591, 0.900316316, 0, 1]}
