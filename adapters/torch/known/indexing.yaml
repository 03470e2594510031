entries:
  index-select-refuses-negative-indices:
    kind: convention
    reason: index_select and gather do not count a negative index from the end, as the Array API does.
    source: https://github.com/pytorch/pytorch/issues/169779 treats the error as intended, for index_select.
    ops: [take, take_along_axis]
    symptom: unexpected-error
    cases: negative-indices*
    message: [out of DATA bounds, index out of range, is out of bounds for dimension]
    also:
      - {modes: compiled, symptom: unexpected-error, cases: negative-indices*, message: index out of bounds}
  scatter-amax-gradient-counts-the-excluded-self:
    kind: bug
    reason: >-
      Without include_self, an old value that equals the result still takes a share of the gradient, which is then lost.
      One update of 2 onto an old 2 gets 0.5.
    source: The result does not depend on the old value, so the update's gradient is 1.
    ops: scatter_reduce
    symptom: gradient
    message: grad updates
    args: {reduce: [amax, amin], include_self: false}
    cases: ["*-ties", "*-with-zeros"]
    max_of_terms: 0.5
