op: einsum
summary: Multiply the operands, whose axes the equation names, and sum over the names that the result lacks.
semantics: >-
  A name twice in one operand takes the diagonal, and `...` stands for axes that broadcast. Without `->` the result has
  the names that occur once, in alphabetical order.
reference: products.einsum
generator: products.einsum
args:
  equation: {kind: value}
  operands: {kind: tensors}
  dtype: {kind: result-dtype, only_wider: true}
dtypes: {supported: numeric}
accuracy: {kind: accumulated, reason: "Three operands are contracted in pairs, with a rounding to the dtype between."}
may_be_view: true
gradient: [operands]
derivative: products.einsum
cases:
  transposed-product:
    args: {equation: "ik,kj->ji", operands: [[[1, 2], [3, 4]], [[5, 6], [7, 8]]]}
    expect: {values: [[19, 43], [22, 50]]}
  dtypes:
    dtypes: all
    args: {equation: "bik,bjk->bij", operands: [{shape: [2, 3, 4]}, {shape: [2, 5, 4]}]}
    expect: {shape: [2, 3, 5]}
  implicit-result-is-alphabetical:
    args: {equation: ji, operands: [[[1, 2, 3]]]}
    expect: {values: [[1], [2], [3]]}
  lengths-differ:
    args: {equation: "ik,kj->ij", operands: [{shape: [2, 3]}, {shape: [4, 2]}]}
    raises: shape
  diagonal-of-no-square:
    args: {equation: "ii->i", operands: [{shape: [2, 3]}]}
    raises: shape
  too-few-names:
    args: {equation: "i->i", operands: [{shape: [2, 3]}]}
    raises: shape
  unknown-name-in-the-result:
    args: {equation: "ij->ik", operands: [{shape: [2, 3]}]}
    raises: value
  zero-size-among-three:
    args: {equation: "bi,jik,bk->bj", operands: [{shape: [2, 0]}, {shape: [1, 0, 1]}, {shape: [2, 1]}]}
    expect: {values: [[0], [0]]}
