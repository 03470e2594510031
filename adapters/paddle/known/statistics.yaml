entries:
  histogram-counts-in-int64:
    kind: convention
    reason: The counts are integers.
    source: (documentation) The example in the docstring of paddle.histogram shows counts of the dtype int64.
    ops: histogram
    symptom: dtype
    message: has dtype int64
