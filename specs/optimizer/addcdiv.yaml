op: addcdiv
extends: fused
summary: x + value * tensor1 / tensor2, for each triple of elements.
reference: optimizer.addcdiv
derivative: optimizer.addcdiv
cases:
  known-values:
    args: {x: [1, 2, 3], tensor1: [6, -4, 1], tensor2: [3, 0.5, 8], value: 0.5}
    expect: {values: [2, -2, 3.0625]}
