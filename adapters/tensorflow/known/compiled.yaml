# What shows under XLA alone.
entries:
  compiled-max-drops-nan:
    kind: bug
    reason: Compiled by XLA, a maximum skips NaN, so that of [4, nan, 1] is 4.
    source: The Array API's max propagates NaN, as tf.reduce_max does eagerly.
    ops: max
    dtypes: floating
    modes: compiled
    symptom: value
    inputs: nan
    expected: nan
