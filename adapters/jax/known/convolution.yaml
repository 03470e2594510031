entries:
  conv-groups-leak-nan:
    kind: bug
    reason: In float64 a NaN or an infinity in one group of channels makes outputs of the other groups NaN.
    source: (rule) XLA's semantics for feature_group_count convolve each group by itself, and concatenate the results.
    ops: conv?d
    dtypes: float64
    symptom: value
    within: {groups: [2, .inf]}
    inputs: [nan, inf]
    got: nan
