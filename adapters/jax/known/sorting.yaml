entries:
  top-k-orders-nan-by-its-sign:
    kind: bug
    reason: A NaN whose sign bit is set, as x86 makes of 0/0, counts as the smallest element, and any other as the largest.
    source: jnp.sort and jnp.argmax take every NaN as the largest, as torch.topk does.
    ops: top_k
    dtypes: floating
    symptom: value
    inputs: nan
    cases: "*-nan-at-head"
  bincount-minlength-in-the-dtype-of-x:
    kind: bug
    reason: minlength is compared in the dtype of x, so 300 raises for 8-bit numbers.
    source: The docstring of jnp.bincount follows numpy.bincount, which takes any minlength.
    ops: bincount
    dtypes: [int8, uint8]
    symptom: unexpected-error
    message: Python integer 300 out of bounds
  bincount-clips-negative-numbers:
    kind: convention
    reason: A negative number is counted as 0.
    source: The docstring of jnp.bincount.
    ops: bincount
    symptom: missing-error
    cases: negative-number
  bincount-takes-negative-minlength:
    kind: bug
    reason: A negative minlength is ignored.
    source: numpy.bincount, which jnp.bincount follows, refuses it.
    ops: bincount
    symptom: missing-error
    cases: minlength-negative-on-*
