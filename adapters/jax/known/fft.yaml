entries:
  fftn-refuses-a-length-of-minus-one:
    kind: bug
    reason: Each length in s must be positive.
    source: (rule) In the Array API, a length of -1 keeps the whole axis, as it does in NumPy and torch.
    ops: [fftn, ifftn, rfftn, irfftn]
    symptom: unexpected-error
    message: Shape should be positive
  fftfreq-counts-in-16-bits:
    kind: bug
    reason: >-
      The indices, n and n * d are all held in the result's dtype. In bfloat16, fftfreq(4127) gives 0 for its second term and a
      positive last one. In float16, an n * d above 65,504 is infinite.
    source: (rule) The Array API defines the frequencies as k / (n * d), which the dtype holds to within half an ulp.
    ops: fftfreq
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.fft.fftfreq_in_its_dtype
    also:
      - {ops: rfftfreq, dtypes: float16, symptom: value, within: {n: [21840, .inf]}, got: zero}
  fftfreq-takes-a-negative-length:
    kind: bug
    reason: A negative n is not checked, and gives no frequencies.
    source: (rule) An invalid call must raise, as it does in the fftfreq of NumPy and torch.
    ops: [fftfreq, rfftfreq]
    symptom: missing-error
    message: n may not be negative
  fftfreq-takes-a-fractional-length:
    kind: bug
    reason: The count of samples is only computed with, so 2.5 is accepted.
    source: (rule) The Array API's n is an integer, and NumPy and torch refuse any other.
    ops: [fftfreq, rfftfreq]
    symptom: missing-error
    message: n must be an integer
