op: cumulative_max
extends: running
summary: The largest element so far along an axis. A NaN wins from its place on.
semantics: Either zero may stand for both. Tied elements may share the gradient.
reference: extremes.cumulative_max
derivative: extremes.cumulative_max
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open}
cases:
  vector:
    args: {x: [1, 3, 2, 5], axis: 0}
    expect: {values: [1, 3, 3, 5]}
