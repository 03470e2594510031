entries:
  fftn-refuses-a-length-of-minus-one:
    kind: bug
    reason: Each length in s must be positive.
    source: (rule) In the Array API, a length of -1 keeps the whole axis, as it does in NumPy and torch.
    ops: [fftn, ifftn, rfftn, irfftn]
    symptom: unexpected-error
    message: Shape should be positive
