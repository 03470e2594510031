op: kron
summary: The Kronecker product, which has a copy of b for each element of a, multiplied by that element.
semantics: The tensor of lower rank first gets leading axes of length 1.
reference: products.kron
generator: products.kron
args:
  a: {kind: tensor}
  b: {kind: tensor}
dtypes: {supported: numeric}
accuracy: {kind: exact, zero_sign: open, reason: "As a matrix product, it adds each product to +0."}
gradient: [a, b]
derivative: products.kron
lacks: {invalid-argument: Any two tensors fit.}
cases:
  blocks:
    args: {a: [[1, 2], [3, 4]], b: [[1, 10]]}
    expect: {values: [[1, 10, 2, 20], [3, 30, 4, 40]]}
