entries:
  fft-length-of-zero:
    kind: bug
    reason: A length of 0 is not checked. rfft then aborts the process in DUCC, and an empty tensor is returned as it is.
    source: An invalid call must raise; NumPy, torch and Paddle refuse it.
    ops: [rfft, irfft]
    symptom: [crash, missing-error]
    args: {n: [0]}
