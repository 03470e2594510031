op: rfftfreq
extends: frequencies
summary: The frequencies of the terms of rfft, which are 0, 1, ..., n // 2, each over n * d.
reference: frequencies.rfftfreq
cases:
  even:
    args: {n: 4, d: 0.125}
    expect: {values: [0, 2, 4]}
  odd:
    args: {n: 5}
    expect: {values: [0, 0.2, 0.4]}
