entries:
  astype-to-float8-rounds-twice:
    kind: bug
    reason: >-
      A wide number is rounded to float32 first, which makes a tie of one beside it. So 247.99999999 becomes NaN in
      float8_e4m3fnuz, and not 240.
    source: (rule) IEEE 754 rounds a conversion once, to the nearest value.
    ops: astype
    dtypes: [int32, int64, uint32, uint64, float64, float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu]
    checks: values
    symptom: value
    args: {dtype: [float8_e4m3fn, float8_e5m2, float8_e4m3fnuz, float8_e5m2fnuz, float8_e8m0fnu]}
    computes: opconform.reference.departures.casts.astype_through_float32

  astype-to-e8m0-rounds-subnormals-up:
    kind: bug
    reason: >-
      The smallest number of float8_e8m0fnu, 2^-127, is rounded as if it were 0. So what lies between it and 1.5 times
      as much becomes 2^-126, which is farther.
    source: (rule) Float8_e8m0fnu.h says that it rounds to nearest, and takes a subnormal's leading bit for the guard bit.
    ops: astype
    dtypes: [bfloat16, float32, float64, float8_e8m0fnu]
    checks: values
    symptom: precision
    args: {dtype: float8_e8m0fnu}
    within: {x: [5.877e-39, 8.817e-39]}
    max_ulp: 1
