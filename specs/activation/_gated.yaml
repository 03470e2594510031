# An activation of `gate`, times `up`.
args:
  gate: {kind: tensor, rank: [1, 4]}
  up: {kind: tensor, like: gate}
dtypes: {supported: floating}
elementwise: true
gradient: [gate, up]
