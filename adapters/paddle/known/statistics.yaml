entries:
  histogram-counts-in-int64:
    kind: convention
    reason: The counts are integers.
    source: (documentation) The example in the docstring of paddle.histogram shows counts of the dtype int64.
    ops: histogram
    symptom: dtype
    message: has dtype int64
  median-averages-in-float32:
    kind: convention
    reason: The midpoint of 16-bit elements is a float32.
    source: (documentation) The docstring of paddle.median says that in the mode avg any dtype but float64 gives float32.
    ops: median
    dtypes: [float16, bfloat16]
    symptom: dtype
    args: {midpoint: true}
    message: has dtype float32
