# Takes square matrices, in any batch. The sweep's are well conditioned, so that the error allowed stays small.
args:
  a: {kind: tensor}
dtypes: {supported: [floating, complex]}
accuracy: accumulated
gradient: [a]
