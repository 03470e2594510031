entries:
  seed-is-cut-to-32-bits:
    kind: bug
    reason: The CPU's generator reads only the low 32 bits of its seed, so seeds that differ by 2^32 give the same numbers.
    source: (rule) The docstring of torch.manual_seed takes seeds up to 0xffff_ffff_ffff_ffff, and does not say that any are alike.
    ops: [uniform, normal, truncated_normal, exponential, randint, randperm, bernoulli, multinomial, dropout]
    symptom: value
    message: the seeds differ in bit 32
    within: {seed: [2147483648, .inf]}

  multinomial-divides-a-zero-weight-by-zero:
    kind: bug
    reason: >-
      Without replacement it takes the largest quotients of a weight and an exponential draw. In float16 a draw rounds to 0
      with a probability of 3e-8, and a weight of 0 then gives NaN, which counts as the largest.
    source: (rule) The docstring of torch.multinomial takes the weights for probabilities, so a place of weight 0 cannot be drawn.
    ops: multinomial
    dtypes: float16
    symptom: value
    args: {replacement: [false]}
    message: "an impossible value\n1 of "  # a single one, among all the calls

  randint-takes-a-remainder:
    kind: bug
    reason: >-
      It takes the remainder of 32 random bits, or of 64 for a range of 2^28 or more, which favours the low values. In a
      range of 3 * 2^26 the lowest third are each 4.8% more likely than the rest, and in one of 3 * 2^62 twice as likely.
    source: (rule) The docstring of torch.randint says that the integers are generated uniformly.
    ops: randint
    symptom: value
    message: wrong distribution
    computes: opconform.reference.departures.random.remainders_of_32_or_64_bits

  randint-ends-are-int64:
    kind: bug
    reason: The ends of the range are passed as int64, so the upper half of uint64 cannot be asked for.
    source: (rule) uint64 holds 3 * 2^62, and torch.randint takes that dtype.
    ops: randint
    dtypes: uint64
    symptom: unexpected-error
    message: Overflow when unpacking long
    within: {high: [9223372036854775808, .inf]}

  truncated-normal-proposes-in-16-bits:
    kind: bug
    reason: >-
      In a range with under 30% of the normal's mass, it proposes and accepts with uniform numbers of the dtype's own few
      digits. From 0.75 to 3 in bfloat16, 1.3% of the results are 0.75, to which 0.3% of right ones round.
    source: (rule) A 16-bit draw is a draw of the distribution, rounded. torch gives that in a wider range.
    ops: truncated_normal
    dtypes: [float16, bfloat16]
    symptom: value
    args: {low: 0.75}
    computes: opconform.reference.departures.random.truncated_normal_of_few_bits
