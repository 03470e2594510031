entries:
  sum-keeps-integer-dtype:
    kind: convention
    reason: Integers are summed in their own dtype, and wrap.
    source: The docstring of tf.reduce_sum.
    ops: sum
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype int32, has dtype uint8, has dtype uint16, has dtype uint32]
  sum-float16-accumulator:
    kind: bug
    reason: float16 is accumulated in float16, so a sum of 5,000 ones along the first axis stops at 2,048.
    source: torch, Paddle and JAX accumulate float16 in float32, as TensorFlow does for bfloat16.
    ops: sum
    dtypes: float16
    symptom: value
    shape: long
    max_of_terms: 0.6
    also:
      - {symptom: value, max_of_terms: 0.008}
      - {symptom: value, cases: "*-cancelling", got: inf}
