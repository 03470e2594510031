# Moves the elements of x, of any dtype, without changing a bit of them.
args:
  x: {kind: tensor}
dtypes: {supported: all}
accuracy: copied
may_be_view: true
gradient: [x]
