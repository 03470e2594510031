entries:
  sum-unsigned-in-int64:
    kind: convention
    reason: Every integer dtype is summed and multiplied in int64, where the Array API asks for uint64 for the unsigned ones.
    source: torch's reference implementations, torch._refs.sum, prod, cumsum and cumprod, take int64 for every integer.
    ops: [sum, prod, cumulative_sum, cumulative_prod]
    dtypes: unsigned
    symptom: dtype
    message: has dtype int64
  prod-16-bit-accumulator:
    kind: bug
    reason: Partial products are rounded to 16 bits, so a product of 4,127 factors near 1 is off by a tenth.
    source: torch.sum and torch.cumprod accumulate these dtypes in float32; the last element of cumprod is right.
    ops: prod
    dtypes: [float16, bfloat16]
    symptom: value
    shape: long
    max_of_terms: 0.9
    also:
      - {symptom: value, max_ulp: 24}
  any-all-keep-uint8:
    kind: convention
    reason: The result for uint8 is uint8, not bool.
    source: The docstrings of torch.any and torch.all.
    ops: [any, all]
    dtypes: uint8
    symptom: dtype
    message: has dtype uint8
  var-divides-by-zero-freedom:
    kind: convention
    reason: With no degree of freedom left the sum of squares is divided by zero, which gives infinity and not NaN.
    source: The docstrings of torch.var and torch.std divide by max(0, N - correction).
    ops: [var, std]
    symptom: value
    cases: no-degree-of-freedom*
    expected: nan
    got: inf
