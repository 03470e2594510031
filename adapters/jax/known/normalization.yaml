entries:
  standardize-works-in-16-bits:
    kind: bug
    reason: >-
      jax.nn.standardize rounds the mean and the variance to the 16-bit input's type, so an offset of 1,000 deviations
      leaves no correct digit.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch and Keras keep the statistics of a 16-bit normalisation
      in float32.
    ops: [layer_norm, rms_norm, batch_norm, group_norm]
    dtypes: bfloat16
    symptom: value
    max_of_terms: 0.016
    also:
      - {dtypes: float16, symptom: value, max_of_terms: 0.002}
  standardize-squares-in-float16:
    kind: bug
    reason: jax.nn.standardize squares in float16, so one deviation above 256 makes the variance infinite and the row zero.
    source: >-
      (rule) The spec's bound assumes float32 intermediates. torch and Keras keep the statistics of a 16-bit normalisation
      in float32.
    ops: [layer_norm, rms_norm, batch_norm, group_norm]
    dtypes: float16
    symptom: value
    inputs: huge
