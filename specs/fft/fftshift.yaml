op: fftshift
extends: shift
summary: Move the term of frequency 0 to the middle, by rolling each of `axes` forwards by length // 2.
reference: frequencies.fftshift
cases:
  odd:
    args: {x: [0, 1, 2, -2, -1]}
    expect: {values: [-2, -1, 0, 1, 2]}
  one-axis:
    args: {x: [[0, 1, -1], [3, 4, 5]], axes: -1}
    expect: {values: [[-1, 0, 1], [5, 3, 4]]}
