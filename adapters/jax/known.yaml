# What holds across families. The rest is in known/.
entries:
  python-integers-are-int64:
    kind: bug
    reason: A Python integer is read as an int64 before it meets the tensor, so the upper half of uint64 is refused.
    source: (rule) The Array API converts a Python integer to the tensor's dtype wherever it is within that dtype's bounds.
    ops: "*"
    dtypes: uint64
    symptom: unexpected-error
    message: [An overflow was encountered while parsing an argument, too large to convert to int64]
