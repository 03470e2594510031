op: fftfreq
extends: frequencies
summary: The frequencies of the terms of fft, which are 0, 1, ... and then -(n // 2), ..., -1, each over n * d.
reference: frequencies.fftfreq
cases:
  even:
    args: {n: 4, d: 0.125}
    expect: {values: [0, 2, -4, -2]}
  odd:
    args: {n: 5}
    expect: {values: [0, 0.2, 0.4, -0.4, -0.2]}
