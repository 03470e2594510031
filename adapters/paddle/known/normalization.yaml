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
    ops: layer_norm
    dtypes: float64
    symptom: value
    max_of_terms: 3.0e-8
