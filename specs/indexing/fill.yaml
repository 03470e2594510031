op: fill
summary: A copy of x with `value` in every element.
semantics: The old values have no effect, so their gradient is 0.
reference: copies.fill
args:
  x: {kind: tensor}
  value: {kind: scalar, forms: [tensor]}
dtypes: {supported: all}
accuracy: copied
elementwise: true
may_be_view: false
gradient: [x]
lacks: {invalid-argument: It takes one tensor of any shape and any number of its dtype.}
cases:
  over-a-nan:
    args: {x: [[1, nan], [inf, 4]], value: 7}
    expect: {values: [[7, 7], [7, 7]]}
