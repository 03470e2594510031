semantics: >-
  x is (batch, channels, *spatial). `padding` adds elements that never win to both sides of each spatial axis, at most
  half the kernel; `same` adds the fewest that give ceil(length / stride) outputs, the odd one last. With `ceil_mode` a
  last window may hang over the end, provided that it starts before the end of x. A NaN wins.
reference: pooling.max_pool
args:
  x: {kind: tensor}
  kernel: {kind: value}
  stride: {kind: value}
  padding: {kind: value}
  dilation: {kind: value}
  ceil_mode: {kind: flag, default: false}
dtypes: {supported: [floating, int8, uint8]}
accuracy: {kind: exact, zero_sign: open}
gradient: [x]
