op: imag
extends: unary
summary: The imaginary part of each element.
reference: unary.imag
derivative: unary.imag
dtypes: {supported: complex, unspecified: float32}
result: real
accuracy: copied
may_be_view: true
cases:
  parts:
    args: {x: [1+2j, 4-3j]}
    expect: {values: [2, -3]}
