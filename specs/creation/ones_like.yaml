op: ones_like
extends: like
summary: A tensor of the shape and dtype of x, with 1 in every element.
reference: creation.ones_like
cases:
  reads-no-value:
    args: {x: [[nan, inf], [-2, 3]]}
    expect: {values: [[1, 1], [1, 1]]}
  in-another-dtype:
    args: {x: [0.5, -7], dtype: int64}
    expect: {dtype: int64, values: [1, 1]}
