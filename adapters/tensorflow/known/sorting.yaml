entries:
  sort-nan-breaks-the-order:
    kind: bug
    reason: A NaN leaves even the numbers out of order, so [3, nan, 1, 2] sorts to [1, 3, nan, 2].
    source: (rule) The docstring of tf.sort promises sorted elements; NumPy, torch, Paddle and JAX take NaN as the largest.
    ops: [sort, argsort, top_k]
    dtypes: floating
    symptom: value
    inputs: nan
  sort-gradient-of-empty-axis:
    kind: bug
    reason: The gradient builds a range whose step is the length of the axis, and raises where that is zero.
    source: (rule) The spec admits the call. The forward call accepts the tensor, and its gradient is an empty tensor.
    ops: [sort, top_k]
    checks: gradients
    symptom: unexpected-error
    shape: zero-size
    message: Requires delta != 0
  unique-16-bit-zeros-differ:
    kind: bug
    reason: In the 16-bit floats 0 and -0 are two elements.
    source: (rule) They are equal, and one element in the Array API and in TensorFlow's float32.
    ops: unique
    dtypes: [float16, bfloat16]
    symptom: shape
    inputs: negative-zero
  bincount-takes-negative-minlength:
    kind: bug
    reason: A negative minlength is ignored.
    source: (rule) The spec refuses the call. numpy.bincount, torch and Paddle refuse it.
    ops: bincount
    symptom: missing-error
    broken: minlength-negative
    also:
      - {symptom: missing-error, message: nor minlength may be negative, broken: minlength-*}
  bincount-has-no-gradient:
    kind: bug
    reason: The backward pass to the weights raises.
    source: (rule) The result is linear in the weights, and JAX differentiates it.
    ops: bincount
    checks: gradients
    symptom: unexpected-error
    message: "gradient registry has no entry for: DenseBincount"
    also:
      - {modes: [graph, compiled], symptom: unexpected-error, message: "(op type: DenseBincount)"}
