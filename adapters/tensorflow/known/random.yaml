entries:
  16-bit-draws-have-few-bits:
    kind: bug
    reason: >-
      A 16-bit dropout compares its rate with uniform numbers that have only the dtype's 7 or 10 bits. At a rate of 0.001
      it drops 0.8% in bfloat16 and 0.2% in float16, and still scales by 1 / 0.999.
    source: (rule) The docstring of tf.nn.dropout says that an element is set to 0 with probability rate.
    ops: dropout
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.random.dropout_of_few_bits

  dropout-refuses-a-rate-of-1:
    kind: convention
    reason: A rate of 1 raises, where others drop every element.
    source: (documentation) The docstring of tf.nn.dropout says that it raises unless rate is in [0, 1).
    ops: dropout
    symptom: unexpected-error
    message: must be a scalar tensor or a float in the range [0, 1)
    args: {p: 1.0}

  categorical-threads-share-random-numbers:
    kind: bug
    reason: >-
      Where the rows are divided among threads, each part starts in the random stream half as far on as the rows before it
      have read. With parts of 17 rows of 1,001 samples, a draw shares its random number with the one 8,483 places later.
    source: (rule) The docstring of tf.random.categorical says that it draws independent samples for each row.
    ops: multinomial
    symptom: value
    message: positions are correlated
    args: {replacement: true}
    rank: [2, 2]

  randint-takes-a-remainder:
    kind: convention
    reason: It takes the remainder of as many random bits as the dtype has, which favours the low values of a wide range.
    source: (documentation) The docstring of tf.random.uniform says that integers are slightly biased unless the range is a power of two.
    ops: randint
    symptom: value
    message: wrong distribution
    computes: opconform.reference.departures.random.remainders_of_the_dtype
