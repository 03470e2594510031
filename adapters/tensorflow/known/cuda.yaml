entries:
  gpu-gather-stores-zero-for-a-negative-index:
    kind: convention
    reason: >-
      On a GPU a negative index is out of range like any other, and gives 0 and no gradient. This entry is written from
      the documentation, and has not been run on hardware.
    source: >-
      (documentation) The docstring of tf.gather says that on a GPU an index out of bounds stores a 0 in the output.
    ops: take
    devices: cuda
    symptom: [value, gradient]
    cases: negative-indices*
    computes: opconform.reference.departures.take_skipping_negative_indices
