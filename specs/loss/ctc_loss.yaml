op: ctc_loss
extends: loss
summary: The negative logarithm of the probability that a sequence of frames spells its target.
semantics: >-
  Connectionist temporal classification. log_probs is (frames, batch, classes), the result of a log_softmax, and targets is
  (batch, labels). Each sample uses the first input_lengths frames and target_lengths labels. A path picks a class in each frame,
  and spells what is left once runs are merged and blanks dropped. The loss is infinite if no path spells the target, or 0 with
  `zero_infinity`. `mean` first divides each loss by the length of its target, or by 1 if that is 0. The gradient is taken through
  the log_softmax, so it adds up to 0 in each frame. A blank among the labels, and a sample of no frames, are unspecified.
reference: ctc.ctc_loss
generator: loss.ctc_loss
args:
  log_probs: {kind: tensor}
  targets: {kind: tensor, shape: [batch, labels], dtype: int32, holds: labels}
  input_lengths: {kind: tensor, shape: [batch], dtype: int64, holds: lengths}
  target_lengths: {kind: tensor, shape: [batch], dtype: int64, holds: lengths}
  blank: {kind: value, default: 0, invalid: {negative: -10000}}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
  zero_infinity: {kind: flag, default: false}
accuracy:
  kind: accumulated
  reason: >-
    Each frame rounds a logarithm as large as the loss. A kernel may take the log_softmax again, which changes a frame by as
    much as its rounded probabilities miss 1.
gradient: [log_probs]
derivative: loss.ctc_loss
cases:
  repeats-need-a-blank-between:  # of the 8 paths, 6 spell "1", and one spells "1 1"
    args:
      log_probs: {shape: [3, 2, 2], values: -0.69314718}
      targets: [[1, 1], [1, 1]]
      input_lengths: [3, 3]
      target_lengths: [1, 2]
      reduction: none
    expect: {values: [0.28768207, 2.07944154]}
  mean-divides-by-the-labels:
    args: {log_probs: {shape: [3, 1, 2], values: -0.69314718}, targets: [[1, 1]], input_lengths: [3], target_lengths: [2]}
    expect: {values: 1.03972077}
