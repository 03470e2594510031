entries:
  inductor-batched-integer-product-is-int64:
    kind: bug
    reason: A batched product with one row or one column becomes a multiplication and a sum, which is not cast back.
    source: (report) https://github.com/pytorch/pytorch/issues/191308 reports it for int8.
    ops: matmul
    dtypes: [int8, uint8, int16, int32]
    modes: compiled
    devices: cpu
    symptom: dtype
    message: has dtype int64
    rank: [3, 6]

  inductor-copies-an-input-after-it-has-changed:
    kind: bug
    reason: >-
      A copy of one whole input into another is replaced by that input itself, and is then made after a later write to it.
    source: (report) https://github.com/pytorch/pytorch/issues/198131 shows the same program, and names the pass.
    ops: programs-*
    modes: compiled
    checks: values
    symptom: value
    steps: view+ overwrite write

  inductor-reuses-an-input-that-is-overwritten-later:
    kind: bug
    reason: >-
      A scatter, or a write through a view, is made in the buffer of an input that is written to again later. So its
      result, or a copy that is taken in between, has the later values.
    source: (report) https://github.com/pytorch/pytorch/pull/198096 describes the unsound reuse of the input, and a mend.
    ops: programs-*
    modes: compiled
    checks: values
    symptom: value
    steps: [view+ write concat write, scatter|scatter_add|index_put write]

  inductor-drops-the-copy-between-overlapping-views:
    kind: bug
    reason: >-
      A copy of one view of an input is left out as idle, so writing it into another view reads what has just been written.
    source: (report) https://github.com/pytorch/pytorch/issues/197829 shows it for x[1:] = x[:-1].clone().
    ops: programs-*
    modes: compiled
    checks: values
    symptom: value
    steps: view+ concat overwrite
