op: real
extends: unary
summary: The real part of each element. A real input stays as it is.
reference: unary.real
derivative: unary.same
dtypes: {supported: [floating, complex]}
result: real
accuracy: copied
may_be_view: true
cases:
  parts:
    dtypes: complex64
    args: {x: [1+2j, 0-3j]}
    expect: {values: [1, 0]}
