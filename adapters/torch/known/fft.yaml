entries:
  fft-of-an-empty-batch:
    kind: bug
    reason: With no lanes to transform, the call reaches MKL, which refuses its configuration.
    source: >-
      (rule) The spec admits the call. NumPy, Paddle and TensorFlow return the empty result, and the docstrings of torch.fft
      set no such limit.
    ops: [fft, ifft, rfft, irfft, hfft, ihfft, fftn, ifftn, rfftn, irfftn, stft]
    devices: cpu
    symptom: unexpected-error
    shape: zero-size
    message: Inconsistent configuration parameters
  rfftfreq-takes-a-negative-length:
    kind: bug
    reason: Only n / 2 + 1 is checked, so an n of -1 to -3 passes.
    source: (rule) An invalid call must raise, and torch.fft.fftfreq refuses the same n.
    ops: rfftfreq
    symptom: missing-error
    args: {n: [-1, -2, -3]}
