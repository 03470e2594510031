# A discrete Fourier transform of n points along one axis.
semantics: >-
  The axis is first cut, or padded with zeros, to fit n. `norm` names the direction that is divided by n; `ortho`
  divides both by sqrt(n).
args:
  x: {kind: tensor, rank: [1, 5]}
  n: {kind: value, default: null, invalid: {zero: 0, negative: -2}}
  axis: {kind: axis, of: x, default: -1}
  norm: {kind: value, default: backward, invalid: {unknown: sideways}}
dtypes: {supported: complex}
accuracy: accumulated
gradient: x
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [3, 8]}}
