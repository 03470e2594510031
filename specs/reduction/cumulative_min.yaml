op: cumulative_min
extends: running
summary: The smallest element so far along an axis. A NaN wins from its place on.
semantics: Either zero may stand for both. Tied elements may share the gradient.
reference: extremes.cumulative_min
derivative: extremes.cumulative_min
dtypes: {supported: real}
accuracy: {kind: exact, zero_sign: open}
cases:
  vector:
    args: {x: [3, 1, 2, 0], axis: 0}
    expect: {values: [3, 1, 1, 0]}
