op: astype
summary: Each element converted to another dtype.
semantics: >-
  A float is rounded once, to nearest even, or truncated to an integer; it is open if that integer is out of range, as
  are NaN and the infinities. Integers wrap. Anything but zero is true. A cast from complex to real numbers is
  unspecified: the Array API advises against permitting it, and does not forbid it. Finite numbers that overflow a
  narrow float either all saturate, or all become infinite or, with no infinity, NaN; an infinity may do either. In
  float8_e8m0fnu, whose numbers are the powers of two, a tie rounds up.
reference: creation.astype
args:
  x: {kind: tensor}
  dtype: {kind: dtype, among: [all, float8_e4m3fn, float8_e5m2], also: narrow}
dtypes: {supported: [all, narrow]}
result: dtype
accuracy: {kind: exact, overflow: either}
elementwise: true
may_be_view: true
gradient: [x]
derivative: unary.same
lacks: {invalid-argument: It takes one tensor of any shape.}
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 5]}, dtype: bool}
  truncates:
    args: {x: [2.9, -2.9, 0.5, -0.0, 7], dtype: int32}
    expect: {dtype: int32, values: [2, -2, 0, 0, 7]}
  ties-to-even:
    args: {x: [2049, 2051, 65519, 65520, nan], dtype: float16}
    expect: {values: [2048, 2052, 65504, inf, nan]}
  to-float8:
    args: {x: [17, 19, 448, 0.3, -0.0], dtype: float8_e4m3fn}
    expect: {values: [16, 20, 448, 0.3125, -0.0]}
  to-bool:
    args: {x: [0.0, -0.0, 0.25, nan, 256], dtype: bool}
    expect: {values: [false, false, true, true, true]}
  zero-size:
    args: {x: {shape: [2, 0]}, dtype: float64}
    expect: {shape: [2, 0], dtype: float64}
