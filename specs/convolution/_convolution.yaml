semantics: >-
  x is (batch, channels, *spatial) and weight is (filters, channels / groups, *kernel); the kernel is not mirrored.
  `padding` is the number of zeros on both sides of each spatial axis, or `same`: the fewest zeros that give
  ceil(length / stride) outputs, the odd one last. A NaN or an infinity must reach the outputs whose windows hold it,
  and may reach others of its image and group, as it does in a transform; so may the overflow of a transform,
  on numbers near the end of the range. Negative padding is unspecified, as is a
  kernel that does not fit.
reference: convolution.conv
args:
  x: {kind: tensor}
  weight: {kind: tensor}
  bias: {kind: tensor, shape: [filters], optional: true}
  stride: {kind: value}
  padding: {kind: value}
  dilation: {kind: value}
  groups: {kind: value, default: 1, invalid: {zero: 0}}
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    Winograd and FFT algorithms err in proportion to each channel's largest element, and are not exact on integers.
    A 16-bit result may be rounded before the bias is added.
gradient: [x, weight, bias]
