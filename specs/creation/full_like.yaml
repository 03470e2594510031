op: full_like
extends: like
summary: A tensor of the shape and dtype of x, with `value` in every element.
semantics: >-
  The values of x have no effect. With `dtype`, the result has that dtype in place of x's, and `value` need only fit
  there. As in the Array API, a value that the result's dtype cannot hold is unspecified.
reference: creation.full_like
generator: creation.full_like
args:
  value: {kind: scalar}
  dtype: {kind: dtype, default: null, keyword: creation.full_like_in_another_dtype}
cases:
  reads-no-value:
    args: {x: [[nan, inf], [-2, 3]], value: 7}
    expect: {values: [[7, 7], [7, 7]]}
  in-another-dtype:
    args: {x: [1, 2], value: 0.5, dtype: float64}
    expect: {dtype: float64, values: [0.5, 0.5]}
