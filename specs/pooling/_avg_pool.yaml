semantics: >-
  The windows are those of max pooling. The divisor counts the elements of x in a window and, with `count_include_pad`,
  the padding too, but never what `ceil_mode` lets hang over the padding.
reference: pooling.avg_pool
args:
  x: {kind: tensor}
  kernel: {kind: value}
  stride: {kind: value}
  padding: {kind: value}
  ceil_mode: {kind: flag, default: false}
  count_include_pad: {kind: flag, default: false}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: A 16-bit sum may be rounded before it is divided.}
gradient: [x]
