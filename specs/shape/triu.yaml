op: triu
extends: triangle
summary: Keep what is on and above diagonal k of the last two axes.
reference: shape.triu
cases:
  causal-mask:
    args: {x: {shape: [3, 3], values: -inf}, k: 1}
    expect: {values: [[0, -inf, -inf], [0, 0, -inf], [0, 0, 0]]}
