entries:
  attention-softmax-through-float32:
    kind: bug
    reason: Scores are rounded to float32 for the softmax, so a float64 result has seven digits, or fewer for large scores.
    source: >-
      (rule) The spec keeps the dtype. jax.nn.dot_product_attention takes and returns float64, and its docstring names no
      narrower type.
    ops: scaled_dot_product_attention
    dtypes: float64
    symptom: value
    computes: opconform.reference.departures.attention_in_single_precision
    also:
      - {symptom: gradient, max_absolute: 1.0e-4}
  attention-float16-fails-under-jit:
    kind: bug
    reason: The fallback for a CPU's lack of the F16_F16_F32 product catches an error that under jit comes only later.
    source: (rule) The spec holds in every mode. The same call works outside jax.jit.
    ops: scaled_dot_product_attention
    dtypes: float16
    devices: cpu
    symptom: unexpected-error
    message: "The precision 'F16_F16_F32' is not supported"
