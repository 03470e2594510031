op: outer
summary: The product of each element of the vector a with each of the vector b.
reference: products.outer
generator: products.outer
args:
  a: {kind: tensor}
  b: {kind: tensor}
dtypes: {supported: numeric}
accuracy: {kind: exact, zero_sign: open, reason: "As a matrix product, it adds each product to +0."}
gradient: [a, b]
derivative: products.outer
lacks: {invalid-argument: "Any two vectors fit, and other ranks are flattened or refused."}
cases:
  table:
    args: {a: [1, 2], b: [3, 4, 5]}
    expect: {values: [[3, 4, 5], [6, 8, 10]]}
  dtypes:
    dtypes: all
    args: {a: {shape: [3]}, b: {shape: [5]}}
  does-not-conjugate:
    dtypes: complex64
    args: {a: [1j], b: [1j]}
    expect: {values: [[-1]]}
  matrices:
    args: {a: {shape: [2, 3]}, b: {shape: [2]}}
    unspecified: The Array API asks for vectors; NumPy flattens what it gets.
