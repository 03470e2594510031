entries:
  layer-norm-needs-a-leading-axis:
    kind: bug
    reason: Normalising over all of x's axes is refused.
    source: The docstring of paddle.nn.functional.layer_norm gives x the shape [*, *normalized_shape], and asks for no leading axis.
    ops: layer_norm
    symptom: unexpected-error
    message: "'begin_norm_axis' in Op(LayerNorm) should be greater than zero"
  norm-eps-through-float32:
    kind: bug
    reason: eps is rounded to float32, so float64 results are good to as few as eight digits.
    source: The docstring of paddle.nn.functional.layer_norm adds `epsilon` to the variance, and lists float64.
    ops: [layer_norm, batch_norm]
    dtypes: float64
    symptom: value
    max_of_terms: 3.0e-8
  batch-norm-empty-skips-checks:
    kind: bug
    reason: Where x has no channels, the lengths of the weight and bias are not checked.
    source: With any other x Paddle refuses a length that is not the number of channels.
    ops: batch_norm
    symptom: missing-error
    cases: "*-axis-mismatched-on-zero-size-*"
  batch-norm-lone-parameter-has-no-gradient:
    kind: bug
    reason: A weight without a bias gets no gradient, nor does a bias without a weight.
    source: The docstring of paddle.nn.functional.batch_norm takes each as optional.
    ops: batch_norm
    symptom: gradient
    message: grad weight (none was returned)
    args: {bias: [null]}
    also:
      - {symptom: gradient, message: grad bias (none was returned), args: {weight: [null]}}
