entries:
  matmul-integers-through-floats:
    kind: bug
    reason: >-
      Integer products are computed in floating point (int32 in float32, and a matrix times a vector always), so they
      lose their low bits past 2^24 or 2^53, and do not wrap.
    source: The Array API's matmul gives the exact product of integers; paddle.matmul([[2**24 + 1, 0]], [1, 0]) is 2**24.
    ops: matmul
    dtypes: [int32, int64]
    symptom: value
    inputs: wide-integer
