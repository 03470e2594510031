entries:
  concat-skips-empty-vectors:
    kind: convention
    reason: A tensor of shape (0,) is left out, whatever the axis and the other tensors' shapes.
    source: The docstring of torch.cat lets any of the tensors "be a 1-D empty tensor with size (0,)".
    ops: concat
    symptom: missing-error
    shape: zero-size
    rank: [1, 1]
  roll-of-nothing-skips-its-checks:
    kind: bug
    reason: An empty tensor is returned before the axis is looked at.
    source: The Array API's roll takes an axis of x, and torch refuses the same axis for a tensor with elements.
    ops: roll
    symptom: missing-error
    shape: zero-size
    cases: axis-too-*
