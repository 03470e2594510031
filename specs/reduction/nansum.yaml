op: nansum
extends: reduction
summary: The sum over axes, in which a NaN counts as 0.
semantics: Infinities of both signs still give NaN. A NaN gets no gradient.
reference: reduction.nansum
generator: reduction.nansum
args:
  dtype: {kind: result-dtype}
dtypes: {supported: floating}
accuracy: accumulated
gradient: [x]
derivative: reduction.nansum
cases:
  rows:
    args: {x: [[1, nan, 3], [nan, nan, nan], [inf, nan, -inf]], axis: -1}
    expect: {values: [4, 0, nan]}
