op: conj
extends: unary
summary: The complex conjugate of each element. A real input stays as it is.
reference: unary.conj
derivative: unary.conj
dtypes: {supported: numeric}
accuracy: copied
may_be_view: true
cases:
  changes-the-imaginary-sign:
    dtypes: complex64
    args: {x: [1+2j, 4-3j]}
    expect: {values: [1-2j, 4+3j]}
