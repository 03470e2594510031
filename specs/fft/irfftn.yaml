op: irfftn
extends: transform_n
summary: The real numbers, of the lengths `s`, whose rfftn is x.
semantics: >-
  Along the last of `axes`, x is first cut or padded with zeros to n // 2 + 1 terms, where n is the last of `s`, or by
  default 2 * (length - 1). The other axes, `norm` and what is unspecified are as in fftn. The planes of term 0 and of
  term n / 2 must be Hermitian, as they are in what rfftn returns: any values pass for another x.
reference: fft.irfftn
derivative: fft.irfftn
generator: fft.spectrum_n
result: real
cases:
  inverts-rfftn:
    args: {x: [[11, 9], [-2+3j, -2+1j], [-3, -1]], axes: [1, 0]}
    expect: {values: [[1, 0], [2, 0], [3, 0], [4, 1]]}
