entries:
  seed-is-cut-to-32-bits:
    kind: bug
    reason: The CPU's generator reads only the low 32 bits of its seed, so seeds that differ by 2^32 give the same numbers.
    source: (rule) paddle.seed takes a seed of 64 bits without complaint, and its docstring does not say that any are alike.
    ops: [uniform, normal, truncated_normal, exponential, randint, randperm, bernoulli, multinomial, dropout]
    symptom: value
    message: the seeds differ in bit 32
    within: {seed: [2147483648, .inf]}

  dropout-scales-in-float32:
    kind: bug
    reason: 1 - p is worked out in float32, so what is kept of a float64 tensor has only float32's digits.
    source: (rule) The docstring of paddle.nn.functional.dropout gives input * mask / (1.0 - dropout_prob).
    ops: dropout
    dtypes: float64
    symptom: value
    message: an impossible value
    computes: opconform.reference.departures.random.dropout_with_a_float32_scale

  multinomial-draws-a-place-twice:
    kind: bug
    reason: Without replacement, about one draw in a million is a place that its row has already had.
    source: (rule) Without replacement, a place is drawn at most once.
    ops: multinomial
    dtypes: float32
    symptom: value
    args: {replacement: false}
    shape_class: [sample, long-stream]
    message: ["value\n1 of ", "value\n2 of ", "value\n3 of ", "value\n4 of ", "value\n5 of ", "value\n6 of "]

  random-shapes-may-be-negative:
    kind: bug
    reason: The lengths are not checked. A tensor with a negative one is returned, and two negative ones kill the process.
    source: (rule) No tensor has a negative length, and a crash is never right.
    ops: [uniform, normal, randint]
    checks: errors
    symptom: missing-error
    message: a length is negative
    also:
      - {symptom: crash, cases: ["shape-negative=-1,-1-on-*", shape-negative=same-product-on-*]}

  randint-ends-are-int32:
    kind: bug
    reason: The ends of the range are passed as int32, so most of int64 cannot be asked for.
    source: (rule) int64 holds 3 * 2^30, and is the default dtype of paddle.randint.
    ops: randint
    dtypes: int64
    symptom: unexpected-error
    message: exceeds int32 range

  uniform-rounds-up-to-1:
    kind: bug
    reason: A 16-bit draw is a wider one rounded to nearest, so 0.2% of bfloat16 results from 0 to 1 are 1.
    source: (rule) The docstring of paddle.uniform gives the range as [min, max).
    ops: uniform
    dtypes: [float16, bfloat16]
    symptom: value
    message: an impossible value
    computes: opconform.reference.departures.random.uniform_that_rounds_up

  truncated-normal-gives-a-far-limit:
    kind: bug
    reason: >-
      A uniform number at the very end of its range is mapped to an infinity, which is then clamped. So with std=0.02 and the
      limits -2 and 2, about one result in 10^8 is -2, a hundred deviations out.
    source: (rule) A normal number that far out has a probability of under 1e-2000.
    ops: truncated_normal
    symptom: value
    args: {std: 0.02, low: -2.0}
    message: "] = -2.0"
