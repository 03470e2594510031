entries:
  attention-softmax-through-float32:
    kind: bug
    reason: Scores are rounded to float32 for the softmax, so a float64 result has seven digits, or fewer for large scores.
    source: jax.nn.dot_product_attention takes and returns float64, and its docstring names no narrower type.
    ops: scaled_dot_product_attention
    dtypes: float64
    symptom: value
    max_of_terms: 1.0e-4
    also:
      - {symptom: gradient, max_absolute: 1.0e-4}
      - {symptom: value, within: {query: [64, 1.0e+308]}}
      - {symptom: value, within: {key: [64, 1.0e+308]}}
  attention-float16-fails-under-jit:
    kind: bug
    reason: The fallback for a CPU's lack of the F16_F16_F32 product catches an error that under jit comes only later.
    source: The same call works outside jax.jit.
    ops: scaled_dot_product_attention
    dtypes: float16
    devices: cpu
    symptom: unexpected-error
    message: "The precision 'F16_F16_F32' is not supported"
