op: rfftn
extends: transform_n
summary: The fftn of real numbers, with only the first n // 2 + 1 terms along the last of `axes`.
reference: fft.rfftn
derivative: fft.fftn
generator: fft.transform_n
dtypes: {supported: floating}
result: complex
cases:
  halves-the-last-named-axis:
    args: {x: [[1, 0], [2, 0], [3, 0], [4, 1]], axes: [1, 0]}
    expect: {values: [[11, 9], [-2+3j, -2+1j], [-3, -1]]}
