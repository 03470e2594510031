entries:
  max-drops-nan-when-long:
    kind: bug
    reason: From 4,096 elements on a NaN is skipped, so the maximum of ones with one NaN is 1.
    source: The Array API's max and min propagate NaN, as JAX does on shorter tensors.
    ops: [max, min]
    dtypes: floating
    symptom: value
    shape: long
    expected: nan
  cumsum-keeps-integer-dtype:
    kind: convention
    reason: Integers are summed and multiplied in their own dtype, and wrap.
    source: The docstrings of jnp.cumsum and jnp.cumprod say that the output dtype matches the input's.
    ops: [cumulative_sum, cumulative_prod]
    dtypes: [int8, int16, int32, uint8, uint16, uint32]
    symptom: dtype
    message: [has dtype int8, has dtype int16, has dtype int32, has dtype uint8, has dtype uint16, has dtype uint32]
  cumsum-16-bit-accumulator:
    kind: bug
    reason: Partial sums are rounded to 16 bits, so a running sum that cancels loses all its digits.
    source: jnp.sum and torch.cumsum accumulate these dtypes in float32 or wider.
    ops: cumulative_sum
    dtypes: [float16, bfloat16]
    symptom: value
    max_of_terms: 0.04
    also:
      - {dtypes: float16, symptom: value, cases: ["*-cancelling", "*-limits"], got: [inf, nan]}
