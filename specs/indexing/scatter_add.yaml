op: scatter_add
extends: scatter
summary: A copy of x with updates added at each lane's indices along an axis.
semantics: >-
  Every update of a repeated index counts. An index that is negative or out of range raises, or follows a rule that the
  framework documents.
reference: indexing.scatter_add
derivative: indexing.scatter_add
dtypes: {supported: numeric}
accuracy:
  kind: accumulated
  reason: The usual kernel adds each update into the output, so a 16-bit type is its own accumulator.
cases:
  repeats:
    args: {x: [[1, 2, 3], [4, 5, 6]], axis: -1, indices: [[2, 2], [0, 1]], updates: [[7, 8], [9, 10]]}
    expect: {values: [[1, 2, 18], [13, 15, 6]]}
