op: asarray
summary: A tensor of the given dtype with the elements of x, or with the Python numbers of nested sequences.
semantics: >-
  As in the Array API, only a conversion that type promotion would make is defined, and so none loses a digit; `astype`
  has the others. The result may be x itself, unless `copy` is true. `numbers` stands in place of x, which is then None.
reference: creation.asarray
generator: creation.asarray
args:
  x: {kind: tensor, optional: true}
  dtype: {kind: dtype}
  copy: {kind: choice, among: [true], default: null, keyword: creation.asarray_copied}
  numbers: {kind: value, default: null, keyword: creation.asarray_of_numbers}
dtypes: {supported: all}
result: dtype
accuracy: exact
elementwise: true
may_be_view: true
copies_with: copy
cases:
  widens:
    args: {x: [0.1, -0.0, nan], dtype: float64}
    expect: {dtype: float64, values: [0.10000000149011612, -0.0, nan]}
  nested-numbers:
    args: {numbers: [[1.5, 2], [-3, inf]]}
    expect: {dtype: float32, values: [[1.5, 2], [-3, inf]]}
  ragged:
    args: {numbers: [[1.5, 2.5], [3.5]]}
    raises: shape
