entries:
  fft-of-an-empty-batch:
    kind: bug
    reason: With no lanes to transform, the call reaches MKL, which refuses its configuration.
    source: >-
      (rule) The spec admits the call. NumPy, Paddle and TensorFlow return the empty result, and the docstrings of torch.fft
      set no such limit.
    ops: [fft, ifft, rfft, irfft]
    devices: cpu
    symptom: unexpected-error
    shape: zero-size
    message: Inconsistent configuration parameters
