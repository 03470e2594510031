op: cross_entropy
extends: loss
summary: The negative log of the softmax of the logits, at each sample's class.
semantics: >-
  logits is (batch, classes, ...), and target lacks the second axis. Each loss is multiplied by the weight of its class,
  and is 0 where the target is `ignore_index`. The mean divides by the total weight of the other samples, and is
  unspecified if there are none. With `label_smoothing`, that share of each target is spread evenly over all classes,
  each with its own weight; the divisor stays the same. Anything is right beside a logit of +inf, and for an ignored
  sample whose softmax is NaN.
reference: loss.cross_entropy
generator: loss.cross_entropy
args:
  logits: {kind: tensor}
  target: {kind: tensor, shape: [batch], dtype: int64, holds: labels}
  weight: {kind: tensor, shape: [classes], optional: true, domain: [0.25, 4]}
  ignore_index: {kind: value, default: -100}
  reduction: {kind: choice, among: [mean, none, sum], default: mean, invalid: {unknown: most}}
  label_smoothing: {kind: choice, among: [0.0, 0.125], default: 0.0}
  probabilities:
    kind: tensor
    default: null
    keyword: keywords.probabilities
    reference: keywords.cross_entropy
    derivative: keywords.cross_entropy
gradient: [logits]
derivative: loss.cross_entropy
cases:
  even-odds:
    dtypes: all
    args: {logits: [[3, 3], [-1, -1]], target: [0, 1]}
    expect: {values: 0.6931471805599453}
  ignored-samples-do-not-count:
    args: {logits: [[3, 3], [9, -1]], target: [0, -100]}
    expect: {values: 0.6931472}
  smoothing-reaches-every-class:
    args: {logits: [[0, -40]], target: [0], label_smoothing: 0.5}
    expect: {values: 10}
  smoothing-is-no-binary-fraction:
    dtypes: all
    args: {logits: [[0, -30, -30]], target: [0], label_smoothing: 0.5}
    expect: {values: 10.000000000000188}
  target-past-the-classes:
    args: {logits: [[1, 2]], target: [2]}
    raises: index
  negative-target:
    args: {logits: [[1, 2]], target: [-1]}
    raises: index
  empty-sum:
    args: {logits: {shape: [0, 3]}, target: {shape: [0]}, reduction: sum}
    expect: {values: 0}
  more-terms-than-float16-holds:  # past the generator's most classes
    dtypes: float16
    args: {logits: {shape: [1, 65553], values: 1}, target: [0]}
    expect: {values: 11.0906142}
