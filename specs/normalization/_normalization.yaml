dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    The statistics are sums, and x cancels against its mean. A 16-bit result may be rounded before the weight and
    before the bias. Where the sum of squares overflows the accumulator, anything is right.
