# A new tensor of random numbers.
dtypes: {supported: floating}
accuracy: distribution
lacks: {special-value: It takes no tensor.}
