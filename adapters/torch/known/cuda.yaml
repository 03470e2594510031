entries:
  cufft-refuses-an-empty-batch:
    kind: bug
    reason: >-
      With no lanes to transform, the call reaches cuFFT, which refuses to plan it. This entry has not been run on hardware.
    source: (rule) The Array API gives the result the shape of x but for the axis, and sets no limit on the other axes.
    ops: [fft, ifft, rfft, irfft, hfft, ihfft, fftn, ifftn, rfftn, irfftn, stft]
    devices: cuda
    symptom: unexpected-error
    shape: zero-size
    message: CUFFT_INVALID_SIZE
  half-precision-fft-is-complex32:
    kind: convention
    reason: >-
      cuFFT transforms float16 in float16, and the result is a complex32. This entry has not been run on hardware.
    source: (documentation) The docstring of torch.fft.rfft says that it supports torch.half and torch.chalf on CUDA.
    ops: rfft
    dtypes: float16
    devices: cuda
    symptom: dtype
    message: has dtype complex32
    also:
      - {symptom: value, max_of_terms: 0.002}
  negative-index-asserts-on-the-device:
    kind: bug
    reason: >-
      index_select and gather take a negative index for one out of range, and the failed assert ends all use of the GPU by
      the process. This entry has not been run on hardware.
    source: (rule) The Array API counts a negative index from the end.
    ops: [take, take_along_axis]
    devices: cuda
    symptom: unexpected-error
    cases: negative-indices*
    message: device-side assert triggered
  divide-by-a-number-uses-its-reciprocal:
    kind: bug
    reason: >-
      x is multiplied by the reciprocal of a Python number. That rounds twice, and the reciprocal may overflow, so that 1e-45
      over 1e-45 is inf. This entry has not been run on hardware.
    source: >-
      (rule) The Array API demands that divide return the nearest representable value. A comment in torch's kernel owns to the
      lost bit, and the docstring of torch.div does not.
    ops: divide
    dtypes: floating
    checks: forms
    devices: cuda
    symptom: value
    form: scalar
    computes: opconform.reference.departures.divide_by_the_reciprocal
  cumsum-accumulates-in-16-bits:
    kind: bug
    reason: >-
      Partial sums are rounded to 16 bits, so a running sum that cancels loses all its digits. This entry has not been run on
      hardware.
    source: (rule) torch.sum on CUDA, and torch.cumsum on the CPU, accumulate these dtypes in float32 or wider.
    ops: cumulative_sum
    dtypes: float16
    devices: cuda
    symptom: value
    max_of_terms: 0.004
    also:
      - {dtypes: bfloat16, symptom: value, max_of_terms: 0.03}
      - {symptom: value, checks: values, data_class: [cancelling, limits], got: [inf, nan]}
