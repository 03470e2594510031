op: ifftshift
extends: shift
summary: Undo fftshift, by rolling each of `axes` backwards by length // 2.
reference: frequencies.ifftshift
cases:
  odd:
    args: {x: [-2, -1, 0, 1, 2]}
    expect: {values: [0, 1, 2, -2, -1]}
  one-axis:
    args: {x: [[-1, 0, 1], [5, 3, 4]], axes: -1}
    expect: {values: [[0, 1, -1], [3, 4, 5]]}
