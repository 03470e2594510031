entries:
  astype-rounds-twice:
    kind: bug
    reason: A wide number is rounded to float32 first, so 255.4999999 becomes 256 in bfloat16.
    source: (rule) IEEE 754 rounds a conversion once, to the nearest value.
    ops: astype
    dtypes: [int32, int64, uint32, uint64, float64]
    symptom: value
    args: {dtype: [float16, bfloat16, float8_e4m3fn, float8_e5m2]}
    max_ulp: 0.501
