entries:
  attention-refuses-one-key-head:
    kind: bug
    reason: Keras repeats the heads of key and value only if there are several, so multi-query attention fails in einsum.
    source: (rule) The docstring of keras.ops.dot_product_attention names multi-query attention, where K is 1.
    ops: scaled_dot_product_attention
    symptom: unexpected-error
    message: "but got dimension 1 [Op:Einsum]"
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, message: "and 1 for '{{node einsum/Einsum}}"}
      - {checks: vmap, symptom: unexpected-error, message: "and 1 for '{{node loop_body/einsum/Einsum}}"}
  attention-scale-through-float32:
    kind: bug
    reason: The scale is rounded to float32, so with 1 / sqrt(width) float64 results are good to about seven digits.
    source: (rule) The docstring of keras.ops.dot_product_attention scales by 1 / sqrt(H), and names no narrower type.
    ops: scaled_dot_product_attention
    dtypes: float64
    symptom: value
    args: {scale: [null]}
    max_of_terms: 1.0e-4
    also:
      - {symptom: gradient, args: {scale: [null]}, max_absolute: 1.0e-5}
  attention-rounds-its-scores-to-16-bits:
    kind: bug
    reason: The scores are rounded to 16 bits before the softmax, so with wide heads the weights are visibly off.
    source: (rule) The spec's bound assumes float32 intermediates. torch and jax.nn.dot_product_attention keep the scores in float32.
    ops: scaled_dot_product_attention
    dtypes: [float16, bfloat16]
    symptom: value
    cases: [bert, llama-prefill]
    max_absolute: 2  # the spread of the values
    also:
      - {symptom: value, shape_class: network, data_class: plain, max_absolute: 2}
      - {symptom: value, shape_class: network, data_class: plain,
         computes: &in-turn opconform.reference.departures.tensorflow.attention_summing_in_turn}
  attention-sums-its-values-in-16-bits:
    kind: bug
    reason: Without oneDNN, the weighted values are added up in the 16-bit type, so in bfloat16 the mean of 4,127 ones is 0.5.
    source: (rule) The spec's bound assumes float32 intermediates. torch and jax.nn.dot_product_attention accumulate them in float32.
    ops: scaled_dot_product_attention
    dtypes: [float16, bfloat16]
    symptom: value
    cases: many-equal-weights
    max_absolute: 0.51
    also:
      - {dtypes: float16, symptom: value, shape_class: equal-terms, max_absolute: 0.03}
      - {symptom: value, data_class: even-weights, max_ulp: 8}
      - {symptom: value, data_class: [ones, positive], computes: *in-turn}
      # Over few keys the drift is chance, and a weight that rounds the other way than the formula's sends it elsewhere.
      - {symptom: precision, data_class: ones, lengths: {key: [null, null, [16, 32], null]}, max_ulp: 6}
      - {symptom: value, lengths: {key: [null, null, [4096, 8192], null]}, args: {mask_dtype: given}, max_of_terms: 0.1}
      - {dtypes: bfloat16, symptom: gradient, message: the scale of grad value, shape_class: network, max_absolute: 0.1}
