# Seen in array-api-strict 2.6. The labels are model-labelled.
framework: array-api:array_api_strict
entries:
  complex-to-bool-is-refused:
    kind: bug
    reason: It refuses to cast a complex number to any dtype that is not complex, and so to bool too.
    source: (rule) The Array API advises only against a cast from complex to a real-valued dtype, and bool is none.
    ops: astype
    dtypes: complex
    symptom: unexpected-error
    args: {dtype: bool}
    message: should not be permitted
  count-of-2-to-the-63-wraps:
    kind: bug
    reason: A count of 2^63 is cast to int64 on its way to NumPy, and the result is then empty.
    source: (rule) The spec refuses the call, since the length of the result overflows int64.
    ops: repeat
    symptom: missing-error
    args: {repeats: [9223372036854775808]}
  isin-ignores-invert:
    kind: bug
    reason: It takes `invert`, and does not pass it on to NumPy.
    source: (rule) With `invert`, the Array API's isin is true for the elements that are not found.
    ops: isin
    symptom: value
    args: {invert: true}
    computes: opconform.reference.departures.keywords.isin_never_inverted
  rfftfreq-takes-a-negative-length:
    kind: bug
    reason: NumPy's rfftfreq does not check n, and gives no frequencies for a negative one.
    source: (rule) The spec refuses the call, and so does NumPy's fftfreq.
    ops: rfftfreq
    symptom: missing-error
    message: n may not be negative
