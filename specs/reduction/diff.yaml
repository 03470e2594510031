op: diff
summary: The differences x[i + 1] - x[i] along an axis, taken n times over.
semantics: >-
  `prepend` and `append` are first joined to x along the axis. Integers wrap. Booleans, which the Array API leaves out,
  give true where neighbours differ.
reference: differences.diff
derivative: differences.diff
generator: differences.diff
args:
  x: {kind: tensor, rank: [1, 5]}
  axis: {kind: axis, of: x, default: -1}
  n: {kind: value, default: 1, invalid: {negative: -1}}
  prepend: {kind: tensor, optional: true}
  append: {kind: tensor, optional: true}
dtypes: {supported: all}
accuracy:
  kind: exact
  reason: >-
    A first difference is correctly rounded. For higher ones each of the n passes may be stored in the dtype, which
    costs one eps of the magnitudes of the terms.
gradient: [x, prepend, append]
cases:
  later-minus-earlier:
    args: {x: [[1, 4, 9], [5, 3, 3]]}
    expect: {values: [[3, 5], [-2, 0]]}
  twice-between-ends:
    args: {x: [1, 4, 9], n: 2, prepend: [0], append: [16, 20]}
    expect: {values: [2, 2, 2, -3]}
  negative-order:
    args: {x: [1, 4, 9], n: -1}
    raises: value
