entries:
  index-dtype-unchecked-on-zero-size:
    kind: bug
    reason: The kernel returns early from a zero-size tensor, before it checks that the indices are integers.
    source: The docstring of paddle.index_select says that the indices must be int32 or int64.
    ops: take
    symptom: missing-error
    cases: indices-of-float-dtype-on-zero-size*
