entries:
  astype-to-e8m0-rounds-integers-twice:
    kind: bug
    reason: An integer is rounded to float32 first, so 25165823, which is nearer to 2^24, becomes a tie and then 2^25.
    source: (rule) IEEE 754 rounds a conversion once, to the nearest value.
    ops: astype
    dtypes: [int32, int64, uint32, uint64, float8_e8m0fnu]
    checks: values
    symptom: precision
    args: {dtype: float8_e8m0fnu}
    inputs: wide-integer
    computes: opconform.reference.departures.casts.astype_through_float32

  astype-to-e8m0-rounds-subnormals-up:
    kind: bug
    reason: What lies between 2^-127, the smallest number of float8_e8m0fnu, and 1.5 times as much becomes 2^-126.
    source: (rule) The cast rounds to nearest everywhere else in the range, and 2^-127 is nearer.
    ops: astype
    dtypes: [bfloat16, float32, float64, float8_e8m0fnu]
    checks: values
    symptom: precision
    args: {dtype: float8_e8m0fnu}
    within: {x: [5.877e-39, 8.817e-39]}
    max_ulp: 1

  astype-takes-the-largest-float4-for-infinite:
    kind: bug
    reason: In a cast from float4_e2m1fn to an integer, 6 and -6 become the integer's limits, such as 2147483647 in int32.
    source: (rule) A float is truncated to an integer, and every integer dtype holds 6. The other values are cast so.
    ops: astype
    dtypes: [float4_e2m1fn, int4, uint4]
    symptom: value
    args: {dtype: [int4, int8, int16, int32, int64, uint4, uint8, uint16, uint32, uint64]}
    inputs: limit
    within: {x: [6, 6]}
    got: limit
