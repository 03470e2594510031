# Follows from the eigenvalues or the singular values of matrices, in any batch.
args:
  a: {kind: tensor}
dtypes: {supported: [floating, complex]}
accuracy: {kind: accumulated, reason: "Each value of a spectrum errs in proportion to the largest, and is rounded to the dtype."}
lacks: {special-value: Only a finite matrix has a spectrum.}
