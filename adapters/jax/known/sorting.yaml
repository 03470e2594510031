entries:
  top-k-orders-nan-by-its-sign:
    kind: bug
    reason: A NaN whose sign bit is set, as x86 makes of 0/0, counts as the smallest element, and any other as the largest.
    source: (rule) The spec takes every NaN as the largest, as jnp.sort and torch.topk do.
    ops: top_k
    dtypes: floating
    symptom: value
    inputs: nan
    checks: values
    data_class: nan-at-head
  bincount-minlength-in-the-dtype-of-x:
    kind: bug
    reason: The number of bins is worked out in the dtype of x, so a minlength of 300, or an int8 127, raises.
    source: (rule) The docstring of jnp.bincount follows numpy.bincount, which takes any minlength.
    ops: bincount
    dtypes: [int8, uint8]
    symptom: unexpected-error
    message: Python integer 300 out of bounds
    also:
      - dtypes: [int8, uint8, float32]
        symptom: unexpected-error
        shape_class: indexed-axis
        message: [Python integer 128 out of bounds for int8, Python integer 256 out of bounds for uint8]
  bincount-clips-negative-numbers:
    kind: convention
    reason: A negative number is counted as 0.
    source: (documentation) The docstring of jnp.bincount says that negative values are clipped to zero.
    ops: bincount
    symptom: missing-error
    cases: negative-number
    also:
      - {symptom: missing-error, message: neither x nor minlength may be negative, broken: x-out-of-range}
  bincount-takes-negative-minlength:
    kind: bug
    reason: A negative minlength is ignored.
    source: (rule) numpy.bincount, which jnp.bincount follows, refuses it.
    ops: bincount
    symptom: missing-error
    broken: minlength-negative
    also:
      - {symptom: missing-error, message: neither x nor minlength may be negative, broken: minlength-*}
  bincount-gradient-of-no-bins:
    kind: bug
    reason: With a length of 0 the backward pass gathers from an empty array, and raises.
    source: (rule) The forward pass takes the call, and no weight reaches its result, so the gradient is zero.
    ops: bincount
    checks: gradients
    symptom: unexpected-error
    args: {length: [0]}
    message: Slice size at index 0 in gather op is out of range
  unique-makes-a-slice-of-none:
    kind: bug
    reason: Along an empty axis, it returns one slice if another axis is empty too, so [0, 0] becomes [1, 0].
    source: (rule) There is no slice to return, and NumPy gives the shape [0, 0]. It is reported as jax-ml/jax#40229.
    ops: unique
    symptom: shape
    args: {axis: [given]}
    lengths: {x: [0, 0]}
    also:
      - {symptom: shape, args: {axis: [given]}, cases: x-empty=every-axis-*}
