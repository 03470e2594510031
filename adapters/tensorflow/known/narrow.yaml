entries:
  xla-returns-4-bit-integers-packed:
    kind: bug
    reason: >-
      XLA packs two elements into a byte, and the tensor that it returns is read with one in each. So [1, 2, 3, 4] comes
      back as 1, 3 and whatever lay in memory.
    source: (rule) The spec holds in every mode. The values are right if they are cast to int32 before they leave XLA.
    ops: astype
    dtypes: [bool, real]
    modes: compiled
    symptom: value
    args: {dtype: [int4, uint4]}
