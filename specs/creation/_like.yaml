# Makes a tensor after the pattern of another.
semantics: The values of x have no effect. With `dtype`, the result has that dtype in place of x's.
args:
  x: {kind: tensor}
  dtype: {kind: dtype, among: [float32, bfloat16, int64, bool, float64, complex64], default: null, keyword: true}
dtypes: {supported: all}
result: dtype
accuracy: copied
elementwise: true
may_be_view: false
lacks: {invalid-argument: It takes one tensor of any shape.}
