entries:
  inductor-batched-integer-product-is-int64:
    kind: bug
    reason: A batched product with one row or one column becomes a multiplication and a sum, which is not cast back.
    source: https://github.com/pytorch/pytorch/issues/191308
    ops: matmul
    dtypes: [int8, uint8, int16, int32]
    modes: compiled
    devices: cpu
    symptom: dtype
    message: has dtype int64
    rank: [3, 6]
