op: promotion
summary: The dtype and the value of x + y, where y is a tensor of another dtype or a Python number.
semantics: >-
  Only the pairs that the Array API defines are drawn. Two tensors of one kind give the narrowest dtype that holds
  both, whatever their ranks. A Python number takes the tensor's dtype, though a complex one makes a float complex.
  `y_type` only names the dtype or the Python type of y.
reference: binary.promotion
generator: binary.promotion
args:
  x: {kind: tensor}
  y: {kind: tensor}
  y_type: {kind: value}
dtypes: {supported: [integer, float32, float64, complex]}
accuracy: exact
elementwise: true
lacks: {invalid-argument: The standard leaves all other pairs to the implementation.}
cases:
  signed-with-unsigned:
    dtypes: int8
    args: {x: [127, -128], y: {values: [255, 0], dtype: uint8}, y_type: uint8}
    expect: {dtype: int16, values: [382, -128]}
  wider-float:
    args: {x: [16777216], y: {values: [1], dtype: float64}, y_type: float64}
    expect: {dtype: float64, values: [16777217]}
