entries:
  histogram-counts-in-int32:
    kind: convention
    reason: The counts are integers.
    source: (documentation) The docstring of tf.histogram_fixed_width gives the histogram its argument dtype, by default int32.
    ops: histogram
    symptom: dtype
    message: has dtype int32
