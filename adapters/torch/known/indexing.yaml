entries:
  index-select-refuses-negative-indices:
    kind: bug
    reason: index_select and gather do not count a negative index from the end, as the Array API does.
    source: >-
      (rule) The Array API counts a negative index from the end, and the docstrings of torch.index_select and torch.gather
      do not exclude one.
    ops: [take, take_along_axis]
    symptom: unexpected-error
    cases: [negative-indices*, indices-negative=*]
    message: [out of DATA bounds, index out of range, is out of bounds for dimension]
    also:
      - {modes: compiled, symptom: unexpected-error, cases: [negative-indices*, indices-negative=*], message: index out of bounds}
  scatter-amax-gradient-counts-the-excluded-self:
    kind: bug
    reason: >-
      Without include_self, an old value that equals the result still takes a share of the gradient, which is then lost.
      One update of 2 onto an old 2 gets 0.5.
    source: (rule) The result does not depend on the old value, so the update's gradient is 1.
    ops: scatter_reduce
    checks: gradients
    symptom: gradient
    message: grad updates
    args: {reduce: [amax, amin], include_self: false}
    cases: ["*-ties", "*-with-zeros"]
    max_of_terms: 0.5
