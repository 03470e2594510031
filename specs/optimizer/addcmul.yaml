op: addcmul
extends: fused
summary: x + value * tensor1 * tensor2, for each triple of elements.
reference: optimizer.addcmul
derivative: optimizer.addcmul
cases:
  known-values:
    args: {x: [1, 2, 3], tensor1: [2, -4, 0.5], tensor2: [3, 5, 8], value: 0.5}
    expect: {values: [4, -8, 5]}
