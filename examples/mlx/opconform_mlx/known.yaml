# Seen in MLX 0.32 on an x86-64 CPU. The labels are model-labelled.
framework: mlx
entries:
  python-integers-end-at-int64:
    kind: bug
    reason: A Python integer is read as an int64, so one of 2^63 or more raises, even beside a uint64 tensor.
    source: (rule) The Array API converts a Python number to the tensor's dtype, which holds these.
    ops: [add, subtract, multiply, maximum, minimum, equal, less, where]
    dtypes: uint64
    symptom: unexpected-error
    form: scalar
    message: std::bad_cast
  indices-are-uint32:
    kind: convention
    reason: Positions come back as uint32, where the spec has int64 or int32.
    source: (documentation) The docstring of mx.argmax says that it returns a uint32 array.
    ops: argmax
    symptom: dtype
    message: has dtype uint32
  argmax-refuses-any-empty-tensor:
    kind: bug
    reason: It raises if any axis is empty, and not only the one that it reduces.
    source: (rule) The spec gives an empty result, as NumPy does.
    ops: argmax
    symptom: unexpected-error
    shape: zero-size
    message: Cannot argmax reduce zero size array
  sums-widen-to-32-bits:
    kind: bug
    reason: Booleans and integers of up to 32 bits are summed in 32 bits, which is MLX's default width.
    source: (rule) The spec takes the default integer to have 64 bits, and the docstring of mx.sum does not say otherwise.
    ops: sum
    dtypes: [bool, int8, int16, int32, uint8, uint16, uint32]
    symptom: dtype
    message: [has dtype int32, has dtype uint32]
  mean-rounds-its-sum-to-16-bits:
    kind: bug
    reason: The sum and 1 / N are each rounded to 16 bits before they are multiplied, so a float16 sum past 65,504 is lost.
    source: (rule) The spec's bound assumes float32 intermediates. The float16 mean of 4,127 values near 100 is not infinite.
    ops: mean
    dtypes: [float16, bfloat16]
    symptom: precision
    max_ulp: 3
    also:
      - {dtypes: float16, symptom: value, got: inf}
  float64-is-computed-in-float32:
    kind: bug
    reason: These kernels take float64, and compute in float32, with its precision and its range.
    source: (rule) The rms_norm of [3, 3, 3, -3] with an eps of 0.001 starts with 0.99994444907, not 0.99994444847.
    ops: [softmax, rms_norm]
    dtypes: float64
    symptom: [value, gradient]
    max_of_terms: 1.0e-4  # half an ulp of float32 in an input near 1,000, twice
    also:
      - {ops: softmax, symptom: value, within: {expected: [0, 1.0e-6]}, max_absolute: 1.0e-11}
      - {symptom: value, inputs: huge, got: [nan, zero]}
      - {symptom: [value, gradient], data_class: [vast, huge, tiny, minute], got: [nan, zero]}
  rms-norm-gradient-cubes-its-scale:
    kind: bug
    reason: The backward pass takes the third power of 1 / rms, which underflows for large inputs, and so loses a term.
    source: (rule) The gradient is a normal float32 for inputs near 1e15, and the forward pass is right there.
    ops: rms_norm
    checks: gradients
    symptom: gradient
    data_class: huge
    message: grad x
    max_of_terms: 1.0
  derivative-of-a-quotient-squares-the-divisor:
    kind: bug
    reason: The derivative of x / y in y divides by y * y, which overflows or underflows long before the result does.
    source: (rule) The derivative of x / y in y at (155, 984) is -1.6e-4, a normal float16, and not 0.
    ops: divide
    checks: gradients
    symptom: gradient
    message: grad y
    data_class: [extreme, extreme-alike, near-edges]
    got: [inf, zero]
    also:
      - {dtypes: float16, symptom: gradient, message: grad y, within: {y: [0, 0.008]}}  # whose square is subnormal
      - {dtypes: [bfloat16, float32, float64], symptom: gradient, message: grad y, inputs: tiny}
  exp-is-a-fast-approximation:
    kind: bug
    reason: The error of exp grows with |x|, to about 64 ulp, and it overflows from 88 on. sigmoid inherits the error.
    source: (rule) In float32, exp(88.71143) is 3.36e38, and the spec allows 8 ulp.
    ops: [exp, sigmoid]
    dtypes: float32
    symptom: precision
    within: {x: [8, 104]}
    max_ulp: 80
    also:
      - {ops: exp, dtypes: [bfloat16, float32], symptom: value, within: {x: [88, 88.73]}, got: inf}
  erf-is-exact-only-beside-one:
    kind: bug
    reason: Its error is about an ulp of 1 wherever x lies, so small results lose their digits, and erf(0) is -0.
    source: (rule) erf(1e-10) is 1.128e-10, and not 0.
    ops: erf
    dtypes: [bfloat16, float32]
    symptom: value
    within: {x: [0, 0.5]}
    max_absolute: 6.0e-7
    also:
      - {dtypes: float16, symptom: zero-sign, inputs: zero}
  sine-loses-negative-zero:
    kind: bug
    reason: The sine of -0 is +0.
    source: (rule) The Array API gives -0.
    ops: sin
    dtypes: [float16, bfloat16, float32]
    symptom: zero-sign
    inputs: negative-zero
  large-angles-are-reduced-inexactly:
    kind: bug
    reason: An angle of millions is reduced with too few digits of pi, which shows near the zeros of the result.
    source: (rule) In float32, sin(-8388288) is -0.004533752, and not -0.004533761.
    ops: [sin, cos]
    dtypes: float32
    symptom: precision
    within: {x: [1.0e+5, .inf], expected: [0, 0.1]}
    max_absolute: 3.0e-8
  early-returns-skip-the-axis:
    kind: bug
    reason: An empty softmax and a concatenation of one tensor return before the axis is checked.
    source: (rule) The spec refuses an axis out of range, and so does MLX in other calls.
    ops: softmax
    symptom: missing-error
    shape: zero-size
    message: the axis is out of range
    also:
      - {ops: concat, symptom: missing-error, cases: axis-too-large-for-one-tensor}
  flip-takes-an-axis-twice:
    kind: bug
    reason: An axis that is named twice is not noticed.
    source: (rule) The spec refuses the call, as NumPy does.
    ops: flip
    symptom: missing-error
    message: an axis is named twice
  reshape-takes-negative-lengths:
    kind: bug
    reason: Only the product of the lengths is checked, so (-5, -6) passes for 30 elements, and gives a broken tensor.
    source: (rule) The spec refuses a length below -1.
    ops: reshape
    symptom: missing-error
    broken: shape-negative
    message: no size may be below -1
  diagonal-has-32-bits:
    kind: bug
    reason: The diagonal is an int32, so a larger one raises, and -2^31 overflows when it is negated, and keeps everything.
    source: (rule) The spec takes any diagonal, as NumPy does.
    ops: tril
    symptom: unexpected-error
    cases: diagonal-beyond-32-bits,*
    message: incompatible function arguments
    also:
      - {symptom: value, args: {k: [-2147483648]}}
