dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: >-
    A loss is usually worked out in several steps, each rounded to the input's type, and its terms may cancel. Where
    they overflow, anything is right.
