op: zeros_like
extends: like
summary: A tensor of the shape and dtype of x, with +0 in every element.
reference: creation.zeros_like
cases:
  reads-no-value:
    args: {x: [[nan, inf], [-2, 3]]}
    expect: {values: [[0, 0], [0, 0]]}
  in-another-dtype:
    args: {x: [0.5, -7], dtype: int64}
    expect: {dtype: int64, values: [0, 0]}
