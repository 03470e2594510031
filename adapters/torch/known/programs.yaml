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

  inductor-fuses-attention-whatever-the-key-is-permuted-by:
    kind: bug
    reason: The stored patterns of attention match any permutation of the key, and replace it by a swap of the last two axes.
    source: (report) https://github.com/pytorch/pytorch/issues/195320 shows it for another permutation.
    ops: programs-*
    modes: compiled
    symptom: [value, gradient]
    steps: permute_dims matmul multiply|divide add? softmax matmul
    args: {axes: [[0, 1, 2, 3]]}

  inductor-fuses-attention-whatever-the-axis-of-the-softmax:
    kind: bug
    reason: The stored patterns of attention match a softmax along any axis, and replace it by one along the last.
    source: (report) https://github.com/pytorch/pytorch/issues/196468 shows the same program.
    ops: programs-*
    modes: compiled
    symptom: [value, gradient]
    steps: permute_dims matmul multiply|divide add? softmax matmul
    args: {axis: [-2]}

  inductor-takes-a-counter-for-positive-in-fmod:
    kind: bug
    reason: >-
      fmod of an arange becomes the modulus of an index, which drops whole multiples of the divisor as if nothing
      were negative. So the result has the wrong sign where the dividend is negative.
    source: (rule) fmod has the sign of its dividend, as in the eager mode.
    ops: programs-*
    dtypes: [int8, int16, int32, int64]
    modes: compiled
    symptom: value
    steps: arange subtract|multiply* fmod

  inductor-divides-by-the-lanes-that-a-pad-masks:
    kind: bug
    reason: Fused into a pad, an integer division is made in the masked lanes too, where its divisor is loaded as 0.
    source: (rule) No divisor is 0, and the eager mode has a result.
    ops: programs-*
    modes: compiled
    devices: cpu
    symptom: unexpected-error
    message: ZeroDivisionError
    steps: remainder|fmod|floor_divide pad

  inductor-mixes-two-types-of-mask-in-a-pad:
    kind: bug
    reason: >-
      The vector code for a pad of a comparison of integers chooses between a mask of integers and one of floats, and
      does not compile.
    source: (rule) The eager mode has a result.
    ops: programs-*
    modes: compiled
    devices: cpu
    symptom: unexpected-error
    message: have different types
    steps: logic pad
