dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    Each product, each gate and each step after them may be rounded to the input's type, and the sigmoid and tanh may be
    worked out from each other. Where the terms of a gate overflow, anything is right.
