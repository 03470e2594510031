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

  astype-to-float8-turns-nan-into-448:
    kind: bug
    reason: The conversion to float8_e4m3fn saturates NaN like a large number, though the type has a NaN.
    source: (rule) IEEE 754 converts a NaN to a NaN.
    ops: astype
    symptom: value
    args: {dtype: float8_e4m3fn}
    expected: nan
    inputs: nan
    got: limit

  astype-to-float16-revives-tiny-values:
    kind: bug
    reason: Magnitudes between about 1e-26 and 7e-24 become values of up to 1.2e-4 in float16, not zero.
    source: (rule) IEEE 754 rounds them to zero.
    ops: astype
    dtypes: [bfloat16, float32, float64]
    symptom: value
    args: {dtype: float16}
    within: {x: [1.0e-27, 7.0e-24]}
    max_absolute: 1.23e-4
  arange-adds-up-its-steps:
    kind: bug
    reason: Each element is the one before plus the step, so roundings pile up along the range.
    source: (rule) The spec bounds each element's distance from start + i * step, which is how torch, JAX and TensorFlow compute it.
    ops: arange
    dtypes: [float32, float64]
    symptom: precision
    computes: opconform.reference.departures.arange_adding_up_its_steps
  full-like-value-through-float64:
    kind: bug
    reason: The value is passed as a double, so an int64 above 2^53 is rounded, and the largest ones overflow.
    source: (rule) The Array API fills with the value itself, as paddle.full does.
    ops: full_like
    dtypes: int64
    symptom: value
    within: {value: [9007199254740992, .inf]}
    expected: wide-integer
