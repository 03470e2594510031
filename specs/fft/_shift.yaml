# Rolls axes by half their lengths.
semantics: With no axes, all are rolled. A repeated axis is unspecified.
args:
  x: {kind: tensor, rank: [1, 5]}
  axes: {kind: axes, of: x, optional: true}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: x
