op: addmm
summary: beta * c + alpha * (a @ b), for matrices a and b and a c that broadcasts to their product.
semantics: As in BLAS, a beta of 0 means that c is not read, so its NaNs and infinities do not spread.
reference: products.addmm
generator: products.addmm
args:
  c: {kind: tensor}
  a: {kind: tensor, rank: 2}
  b: {kind: tensor, rank: 2}
  beta: {kind: choice, among: [1.0, 0.0, -2.0, 0.3], default: 1.0}
  alpha: {kind: choice, among: [1.0, -1.0, 0.7], default: 1.0}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: "The factors, the product and the scaled terms may each be rounded to the dtype."}
gradient: [c, a, b]
derivative: products.addmm
cases:
  scales-both-terms:
    args: {c: [10, 20], a: [[1, 2], [3, 4]], b: [[5, 6], [7, 8]], beta: -2.0, alpha: 0.5}
    expect: {values: [[-10.5, -29], [1.5, -15]]}
  dtypes:
    dtypes: all
    args: {c: {shape: [3, 5]}, a: {shape: [3, 4]}, b: {shape: [4, 5]}}
  zero-beta-ignores-c:
    args: {c: [[nan, inf]], a: [[2]], b: [[3, 4]], beta: 0.0}
    expect: {values: [[6, 8]]}
  empty-inner-axis:
    args: {c: [[1, 2]], a: {shape: [1, 0]}, b: {shape: [0, 2]}, beta: -2.0}
    expect: {values: [[-2, -4]]}
  inner-axes-differ:
    args: {c: {shape: [2, 2]}, a: {shape: [2, 3]}, b: {shape: [4, 2]}}
    raises: shape
  c-does-not-broadcast:
    args: {c: {shape: [2, 3]}, a: {shape: [2, 3]}, b: {shape: [3, 2]}}
    raises: shape
  product-does-not-broadcast:
    args: {c: {shape: [3, 2]}, a: {shape: [1, 3]}, b: {shape: [3, 2]}}
    raises: shape
