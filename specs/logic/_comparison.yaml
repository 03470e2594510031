# A truth about each pair of elements of two tensors that broadcast.
extends: binary
dtypes: {supported: real, unspecified: bool}
result: bool
accuracy: exact
