entries:
  index-select-refuses-negative-indices:
    kind: convention
    reason: index_select does not count a negative index from the end, as the Array API's take does.
    source: https://github.com/pytorch/pytorch/issues/169779 treats the error as the intended behaviour.
    ops: take
    symptom: unexpected-error
    cases: negative-indices*
    message: [out of DATA bounds, index out of range]
