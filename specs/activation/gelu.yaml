op: gelu
extends: unary
summary: x times the normal distribution function of x.
semantics: >-
  With approximate, that function is (1 + tanh(sqrt(2 / pi) * (x + 0.044715 * x^3))) / 2. At -inf both the limit, 0,
  and the product's NaN are right.
reference: activation.gelu
derivative: activation.gelu
args:
  approximate: {kind: flag, default: false}
accuracy:
  kind: ulp
  ulp: 1
  zero_sign: open
  reason: 1 + erf cancels in the negative tail, so the bound is 4 eps of |x|.
cases:
  known-values:
    args: {x: [0.5, -1, 3, -5, 10, -0.125]}
    expect: {values: [0.345731231, -0.158655254, 2.99595031, -1.43325786e-6, 10, -0.0562827219]}
  tanh-approximation:
    args: {x: [0.5, -1, 3, -5, 10, -0.125], approximate: true}
    expect: {values: [0.34571401, -0.158808009, 2.99636261, -2.2917962e-7, 10, -0.0562828014]}
  special-values:
    args: {x: [0, -100, 100, inf, -inf, nan]}
    expect: {values: [0, 0, 100, inf, 0, nan]}
