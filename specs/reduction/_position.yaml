# The position of an extreme along one axis or, with None, in the flattened tensor.
semantics: >-
  Of equal extremes the first counts. As in the Array API, the position among elements that include a NaN is open, and
  so is that among no elements.
generator: reduction.position
args:
  x: {kind: tensor}
  axis: {kind: axis, of: x, default: null}
  keepdims: {kind: flag, default: false}
dtypes: {supported: real}
result: index
accuracy: exact
cases:
  dtypes:
    dtypes: all
    args: {x: {shape: [2, 3, 5]}, axis: 1}
    expect: {shape: [2, 5]}
  axis-out-of-range:
    args: {x: {shape: [2, 3]}, axis: 2}
    raises: axis
