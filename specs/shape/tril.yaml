op: tril
extends: triangle
summary: Keep what is on and below diagonal k of the last two axes.
reference: shape.tril
cases:
  masks-rather-than-multiplies:
    args: {x: [[1, nan, inf], [4, 5, -6]]}
    expect: {values: [[1, 0, 0], [4, 5, 0]]}
