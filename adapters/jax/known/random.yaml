entries:
  16-bit-draws-have-few-bits:
    kind: bug
    reason: >-
      A 16-bit draw starts from a uniform number with only the dtype's 7 or 10 bits. So a bfloat16 normal has 128 values and
      none beyond three deviations, and a probability of 0.002 comes true 0.8% of the time.
    source: (rule) A 16-bit draw is a draw of the distribution, rounded. bfloat16 holds thousands of values within three deviations.
    ops: normal
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.random.normal_of_few_bits
    also:
      - {ops: truncated_normal, symptom: value, computes: opconform.reference.departures.random.truncated_normal_of_few_bits}
      - {ops: exponential, symptom: value, computes: opconform.reference.departures.random.exponential_of_few_bits}
      - {ops: bernoulli, symptom: value, args: {p: null}, computes: opconform.reference.departures.random.bernoulli_of_few_bits}

  randint-takes-a-remainder:
    kind: convention
    reason: In a wide range it takes the remainder of as many random bits as the dtype has, which favours the low values.
    source: (documentation) The docstring of jax.random.randint says that its modulus is known to give slightly biased values.
    ops: randint
    symptom: value
    message: wrong distribution
    computes: opconform.reference.departures.random.remainders_of_the_dtype

  truncated-normal-returns-its-far-cut:
    kind: bug
    reason: >-
      Where the lower cut is far out, the least uniform number maps to minus infinity, which is clipped to the cut. With a
      deviation of 0.02 and cuts at 2, 0.8% of bfloat16 results are -1.99.
    source: (rule) A normal number never lies 100 deviations from its mean.
    ops: truncated_normal
    dtypes: [float16, bfloat16, float32]
    symptom: value
    message: an impossible value
    computes: opconform.reference.departures.random.truncated_normal_that_clips_infinities

  randint-takes-an-empty-range:
    kind: bug
    reason: If the upper end is not above the lower one, every element is the lower end.
    source: (rule) The docstring of jax.random.randint promises values in [minval, maxval), and there are none. NumPy and torch raise.
    ops: randint
    symptom: missing-error
    broken: [low-*, high-*]
    message: the range is empty
