op: linspace
summary: "`num` evenly spaced numbers from `start` to `stop`, which is the last of them if `endpoint` is set."
reference: creation.linspace
generator: creation.linspace
args:
  start: {kind: scalar}
  stop: {kind: scalar}
  num: {kind: value, invalid: {negative: -1}}
  endpoint: {kind: flag, default: true}
  dtype: {kind: dtype}
dtypes: {supported: [floating, complex]}
accuracy:
  kind: exact
  zero_sign: open
  reason: The ends are exact. Between them the step is rounded, so an element may be off by 2 eps of |start| + |stop|.
lacks: {special-value: A range has finite ends.}
cases:
  with-the-end:
    dtypes: all
    args: {start: -1, stop: 1, num: 5}
    expect: {values: [-1, -0.5, 0, 0.5, 1]}
  without-the-end:
    args: {start: 0, stop: 1, num: 4, endpoint: false}
    expect: {values: [0, 0.25, 0.5, 0.75]}
  one-is-the-start:
    args: {start: 2, stop: 9, num: 1}
    expect: {values: [2]}
