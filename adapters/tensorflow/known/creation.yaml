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

  astype-to-bool-ignores-the-imaginary-part:
    kind: convention
    reason: A complex number is cast by its real part alone, so 1j is false.
    source: (documentation) The docstring of tf.cast says that from complex to real types only the real part is returned.
    ops: astype
    dtypes: complex
    symptom: value
    args: {dtype: bool}
    inputs: zero
    got: zero
  arange-refuses-a-step-that-leads-away:
    kind: bug
    reason: A range whose step leads away from its end raises, though one whose ends are equal is empty.
    source: (rule) The Array API's arange gives no elements, as NumPy, Paddle and JAX do, and the docstring of tf.range names no error.
    ops: arange
    symptom: unexpected-error
    cases: step-leads-away
    message: Requires start <= limit when delta > 0
  quantize-rounds-ties-up:
    kind: convention
    reason: A tie is rounded up, not to even.
    source: (documentation) The docstring of tf.raw_ops.UniformQuantize gives the formula floor(x * (1 / scale) + 0.5).
    ops: quantize_linear
    symptom: value
    computes: opconform.reference.departures.tensorflow.quantize_rounding_ties_up
    also:
      - {modes: compiled, symptom: value, within: {scale: [2, 2]}, max_absolute: 1}  # XLA rounds some ties down
  quantize-overflows-before-it-saturates:
    kind: bug
    reason: The quotient is made an integer before it is clipped, so one above 2^31 gives the lowest level, not the highest.
    source: (rule) The docstring of tf.raw_ops.UniformQuantize bounds the result by quantization_max_val.
    ops: quantize_linear
    symptom: value
    within: {x: [2.0e+7, .inf]}
    expected: limit
