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
  arange-refuses-a-step-that-leads-away:
    kind: bug
    reason: A range whose step leads away from its end raises, though one whose ends are equal is empty.
    source: (rule) The docstring of torch.arange gives the length as ceil((end - start) / step), and the Array API makes a negative one 0.
    ops: arange
    symptom: unexpected-error
    cases: step-leads-away
    message: inconsistent with step sign
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, cases: step-leads-away, message: upper bound and lower bound}
