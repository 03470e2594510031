op: floor_divide
extends: binary
summary: x over y, rounded down, for each pair of elements.
semantics: >-
  For floats the Array API admits Python's // as well as the floor of the rounded quotient, so 1 // 0.1 is 9 or 10,
  and 1 // -inf is -1 or -0. An integer over zero, and the least integer over -1, may give anything or raise.
reference: binary.floor_divide
gradient: [x, y]
derivative: binary.floor_divide
args:
  rounding_mode:
    kind: value
    default: null
    keyword: keywords.rounding_mode
    reference: keywords.rounded_divide
    derivative: keywords.rounded_divide
    invalid: {unknown: nearest}
dtypes: {supported: real}
accuracy:
  kind: exact
  reason: Python's algorithm rounds twice, which shows once neighbouring floats are half a unit apart.
cases:
  rounds-down:
    dtypes: [int32, float32]
    args: {x: [7, -7, 7, -7, 6], y: [2, 2, -2, -2, -3]}
    expect: {values: [3, -4, -4, 3, -2]}
  special-values:
    args: {x: [1, -1, 0, -0.0, 1], y: [0, 0, 0, 2, inf]}
    expect: {values: [inf, -inf, nan, -0.0, 0]}
  small-of-rank-0:
    args: {x: 7, y: 2}
    expect: {values: 3}
