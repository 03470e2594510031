entries:
  class-loss-sum-overflows-float16:
    kind: bug
    reason: The sum over samples, or with smoothing over classes, is rounded to float16 before it is divided.
    source: torch.mean and mse_loss divide in float32, and so return a mean that float16 holds.
    ops: [cross_entropy, nll_loss]
    dtypes: float16
    symptom: value
    args: {reduction: mean}
    got: [inf, nan]
    also:
      - {symptom: value, args: {label_smoothing: 0.125}, got: inf}
      - {ops: nll_loss, symptom: value, cases: "*-cancelling", got: [inf, nan]}
