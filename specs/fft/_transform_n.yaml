# A discrete Fourier transform along several axes.
semantics: >-
  Each of `axes`, by default all, is first cut or padded with zeros to its length in `s`, where -1 keeps the length.
  `norm` names the direction that is divided by the product of those lengths; `ortho` divides both by its root. As in
  the Array API, `s` needs `axes`, and a repeated axis is unspecified.
args:
  x: {kind: tensor, rank: [1, 5]}
  s: {kind: value, default: null, forms: [list, tuple], invalid: {negative: [-2]}}
  axes: {kind: value, default: null, forms: [list, tuple]}
  norm: {kind: value, default: backward, invalid: {unknown: sideways}}
dtypes: {supported: complex}
accuracy: accumulated
gradient: x
cases:
  no-such-axis:
    args: {x: {shape: [2, 4]}, axes: [0, 2]}
    raises: axis
