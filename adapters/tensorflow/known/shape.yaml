entries:
  reshape-infers-beside-zero:
    kind: bug
    reason: A -1 beside a 0 has no one value, yet an empty tensor is reshaped to it.
    source: The Array API's reshape must raise where the shape does not determine the size; torch and JAX refuse it.
    ops: reshape
    symptom: missing-error
    shape: zero-size
    cases: shape-inferred-beside-zero-*
