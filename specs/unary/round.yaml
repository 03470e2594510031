op: round
extends: rounding
summary: The nearest whole number; of two, the even one.
semantics: With `decimals`, a float is rounded to so many decimal places.
reference: unary.round
gradient: x
derivative: unary.flat
args:
  decimals: {kind: value, default: null, keyword: keywords.decimals, reference: keywords.round}
dtypes: {supported: numeric}
cases:
  halves-go-to-even:
    args: {x: [2.5, -2.5, 1.5, -0.25, 0.75]}
    expect: {values: [2, -2, 2, -0.0, 1]}
  rounds-each-part:
    dtypes: complex64
    args: {x: [2.5-1.5j, 0.75+3.25j]}
    expect: {values: [2-2j, 1+3j]}
