# Seen in NumPy 2.4 on x86-64, and so in array-api-strict, which computes with it. The labels are model-labelled.
framework: [array-api:numpy, array-api:array_api_strict]
entries:
  pow-of-a-half-is-sqrt:
    kind: bug
    reason: A lone exponent of 0.5 takes the square root, so -0 gives -0 and -inf gives NaN, where pow has +0 and +inf.
    source: (report) https://github.com/numpy/numpy/issues/21213 quotes the Array API's special cases for both.
    ops: pow
    dtypes: floating
    symptom: value
    within: {y: [0.5, 0.5]}
    inputs: [negative-zero, inf]
  complex-log1p-adds-one:
    kind: bug
    reason: The real part is log |1 + x|, which keeps only the digits of a small x that survive the addition.
    source: (rule) The Array API has log1p so that it is more accurate than log(1 + x) near 0.
    ops: log1p
    dtypes: complex64
    symptom: value
    within: {expected: [0, 0.5]}
    max_absolute: 3.0e-7
    also:
      - {dtypes: complex128, symptom: value, within: {expected: [0, 0.5]}, max_absolute: 6.0e-16}
  variance-divides-by-zero:
    kind: bug
    reason: A divisor N - correction that is not positive is taken as 0, so the result is infinite.
    source: (rule) The Array API makes the variance NaN where N - correction is 0 or less.
    ops: [var, std]
    symptom: value
    expected: nan
    got: inf
  arange-rounds-its-step:
    kind: convention
    reason: The step that is used is the difference of the first two elements, each rounded to the dtype.
    source: (documentation) The docstring of numpy.arange warns that the step is dtype(start + step) - dtype(start).
    ops: arange
    dtypes: floating
    symptom: precision
    max_ulp: 16
  svd-hangs-on-an-infinity:
    kind: bug
    reason: A matrix with an infinity is handed to LAPACK unchecked, which never returns.
    source: (report) https://github.com/numpy/numpy/issues/32591 has the same hang, which a later release mends.
    ops: svd
    symptom: timeout
    cases: not-finite,corner=inf
  repeat-total-wraps:
    kind: bug
    reason: The length of the result is worked out in int64 with no check, and the kernel writes past what is allocated.
    source: (rule) A call must end with a result or an error.
    ops: [repeat, tile]
    symptom: [crash, timeout]
    broken: [repeats-overflow, repetitions-huge, repetitions-overflow]
    also:
      - {symptom: missing-error, broken: [repeats-overflow, repetitions-huge, repetitions-overflow], message: overflows int64}
  negative-counts-go-unchecked:
    kind: bug
    reason: Only the length of the result is checked, so a negative count passes where its product with a length is 0.
    source: (rule) The spec refuses the call, and so does NumPy where that product is negative.
    ops: [repeat, tile]
    symptom: missing-error
    shape: zero-size
    message: no count may be negative
    also:
      - {ops: repeat, symptom: missing-error, args: {repeats: [-9223372036854775808]}}  # whose product wraps to 0
  length-of-2-to-the-63-is-empty:
    kind: bug
    reason: A length of exactly 2^63 gives an empty result.
    source: (rule) The spec refuses the call, and NumPy refuses other lengths that it cannot allocate.
    ops: [arange, linspace]
    symptom: missing-error
    cases: ["stop-extreme=2^63-on-*", "num-huge=2^63-on-*"]
  lowest-int32-axis-is-none:
    kind: bug
    reason: An axis of -2^31 flattens the tensor, since NumPy's C code writes `axis=None` as that number.
    source: (rule) The spec refuses an axis out of range. NumPy's npy_2_compat.h defines NPY_RAVEL_AXIS as NPY_MIN_INT.
    ops: [argmax, argmin, argsort, concat, cumulative_prod, cumulative_sum, repeat, take]
    symptom: missing-error
    args: {axis: [-2147483648]}
  permutation-is-cut-to-32-bits:
    kind: bug
    reason: Only the low 32 bits of each axis are read, so 2^63 - 1 passes for -1.
    source: (rule) The spec refuses an axis out of range, and so does NumPy where it has 32 bits or fewer.
    ops: permute_dims
    symptom: missing-error
    broken: [axes-huge, axes-overflow]
    message: has no axis
  any-negative-length-is-inferred:
    kind: bug
    reason: A length below -1 is inferred, like -1.
    source: (rule) The spec refuses the call. NumPy's docstring and the Array API give a meaning to -1 alone.
    ops: reshape
    symptom: missing-error
    message: no size may be below -1
  triangle-of-a-vector:
    kind: bug
    reason: A vector is broadcast to a square matrix.
    source: (rule) The spec refuses the call. NumPy's docstring and the Array API take a shape of (..., M, N).
    ops: [tril, triu]
    symptom: missing-error
    rank: [1, 1]
    message: at least two axes
  tensordot-takes-a-negative-count:
    kind: bug
    reason: A negative number of axes counts as 0, and gives the outer product.
    source: (rule) The spec refuses the call, and the Array API asks for a number that is not negative.
    ops: tensordot
    symptom: missing-error
    broken: [axes-negative, axes-past-the-limit, axes-huge]
    message: axes must lie between 0 and the ranks
  sorter-is-checked-only-where-read:
    kind: bug
    reason: An index of the sorter is checked only when the binary search reaches it.
    source: (rule) The spec refuses an index out of range, and so does NumPy where it reads one.
    ops: searchsorted
    symptom: missing-error
    broken: sorter-out-of-range
