entries:
  fft-length-of-zero:
    kind: bug
    reason: A length of 0 is not checked. rfft then aborts the process in DUCC, and an empty tensor is returned as it is.
    source: (rule) An invalid call must raise; NumPy, torch and Paddle refuse it.
    ops: [rfft, irfft]
    symptom: [crash, missing-error]
    args: {n: [0]}
    also:
      - {ops: [rfftn, irfftn], symptom: missing-error, broken: s-zero}
      - {ops: rfftn, symptom: crash, broken: s-zero}
  empty-batch-is-not-padded:
    kind: bug
    reason: An empty batch is not padded to the length of the transform, and is then refused as too short.
    source: (rule) The docstrings of tf.signal.rfft and irfft pad a shorter input with zeros.
    ops: [rfft, irfft, hfft, ihfft, rfftn, irfftn]
    symptom: unexpected-error
    shape: zero-size
    message: must have length of at least
  real-fft-gradient-ignores-the-length:
    kind: bug
    reason: >-
      The gradients of rfft and irfft take the input to be as long as the transform. Where it was cropped they are wrong
      and reach the terms that were dropped, or their shapes do not fit.
    source: (rule) The docstrings of tf.signal.rfft and irfft crop an input that is longer than fft_length needs.
    ops: [rfft, irfft, hfft, ihfft]
    checks: [gradients, jvp, hessian]
    symptom: gradient
    args: {n: 1}  # with which the shapes broadcast
    also:
      - {symptom: unexpected-error, args: {n: given}, message: Incompatible shapes}
      - {modes: [graph, compiled], symptom: unexpected-error, args: {n: given}, message: Dimensions must be equal}
      - {ops: [rfftn, irfftn], symptom: unexpected-error, args: {s: given}, message: [Incompatible shapes, Dimensions must be equal]}
      - {ops: [rfftn, irfftn], symptom: gradient, within: {s: [1, 1]}}
