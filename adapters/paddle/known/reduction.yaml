entries:
  sum-keeps-narrow-integers:
    kind: convention
    reason: Only bool and int32 are summed in int64; other integers keep their dtype, and wrap.
    source: The docstring of paddle.sum.
    ops: sum
    dtypes: [int8, int16, uint8]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype uint8]
