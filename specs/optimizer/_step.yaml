# One step of an optimizer for each of `grads`, in turn. It returns the new parameter, and then each state that it was
# given, and leaves its inputs as they are.
args:
  param: {kind: tensor}
  grads: {kind: tensors, rank: [0, 6]}
elementwise: true
eager_only: true
dtypes: {supported: floating}
accuracy:
  kind: exact
  zero_sign: open
  reason: >-
    Each step of the rule may be rounded to the dtype, and later steps carry that error on. Hyperparameters are held, and
    1 - beta and its like are worked out, in at least the accumulator. An element is open where a step may overflow.
