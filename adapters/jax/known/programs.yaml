entries:
  fused-sum-of-products-crashes-from-rank-7:
    kind: bug
    reason: >-
      XLA hands a sum of products to a fused kernel of YNNPACK, whose buffers hold 8 axes. With the axes that the kernel adds,
      a tensor of rank 7 has more.
    source: (report) https://github.com/jax-ml/jax/issues/40412 reports this crash for a sum of products of rank 7.
    ops: programs-*
    dtypes: float32
    modes: compiled
    devices: cpu
    symptom: [crash, timeout]
    steps: multiply sum
    rank: [7, 8]
