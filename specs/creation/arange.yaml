op: arange
summary: The numbers start + i * step that come before `stop`.
semantics: >-
  There are ceil((stop - start) / step) of them, or none if the step leads away from `stop`. A call in which rounding
  decides that count is unspecified.
reference: creation.arange
generator: creation.arange
args:
  start: {kind: scalar}
  stop: {kind: scalar}
  step: {kind: scalar, default: 1, invalid: {zero: 0}}
  dtype: {kind: dtype}
dtypes: {supported: real}
accuracy:
  kind: exact
  zero_sign: open
  reason: A product and a sum are rounded, so a float may be off by 2 eps of |start| + |i * step|.
lacks: {special-value: A range has finite ends.}
cases:
  stops-before-the-end:
    dtypes: all
    args: {start: 1, stop: 10, step: 3}
    expect: {values: [1, 4, 7]}
  downwards:
    args: {start: 1, stop: -0.25, step: -0.5}
    expect: {values: [1, 0.5, 0]}
  step-leads-away:
    args: {start: 5, stop: 1}
    expect: {shape: [0]}
