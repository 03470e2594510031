entries:
  loss-mean-overflows-float16:
    kind: bug
    reason: tf.reduce_mean sums in float16, which overflows where the mean would not.
    source: torch.mean and jax.numpy.mean sum float16 in float32.
    ops: [cross_entropy, mse_loss]
    dtypes: float16
    symptom: value
    args: {reduction: mean}
    got: [inf, nan]
    also:
      - {symptom: value, args: {label_smoothing: 0.125}, got: inf}
