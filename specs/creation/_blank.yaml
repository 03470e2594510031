# Makes a tensor from its shape and dtype alone.
args:
  shape: {kind: shape, forms: [list, tuple]}
  dtype: {kind: dtype}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
lacks: {special-value: It takes only lengths.}
