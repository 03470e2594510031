op: where
summary: Each element from x where the condition holds, and from y where it does not. All three broadcast.
reference: logic.where
generator: logic.where
args:
  condition: {kind: tensor, dtype: bool}
  x: {kind: tensor, broadcasts_with: condition}
  y: {kind: tensor, broadcasts_with: x, forms: [scalar]}
dtypes: {supported: [all, narrow]}
accuracy: copied
elementwise: true
may_be_view: false
gradient: [x, y]
cases:
  dtypes:
    dtypes: all
    args: {condition: {shape: [3, 5]}, x: {shape: [3, 5]}, y: {shape: [3, 5]}}
  the-other-value-does-not-leak:
    args: {condition: [true, false, true], x: [1, inf, -0.0], y: [nan, 2, 3]}
    expect: {values: [1, 2, -0.0]}
  all-three-broadcast:
    args: {condition: [[true], [false]], x: [1, 2, 3], y: 9}
    expect: {values: [[1, 2, 3], [9, 9, 9]]}
  shapes-do-not-broadcast:
    args: {condition: [true, false], x: {shape: [2, 3]}, y: {shape: [2, 3]}}
    raises: shape
