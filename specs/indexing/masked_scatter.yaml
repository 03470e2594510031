op: masked_scatter
summary: A copy of x in which the places where the mask is true get the elements of `source`, both in row-major order.
semantics: The mask broadcasts to the shape of x. `source` has any shape, and may have more elements than are needed.
reference: indexing.masked_scatter
generator: indexing.masked_scatter
args:
  x: {kind: tensor}
  mask: {kind: tensor, dtype: bool, like: x}
  source: {kind: tensor}
dtypes: {supported: all}
accuracy: copied
may_be_view: false
gradient: [x, source]
cases:
  spare-element:
    args: {x: [[1, 2], [3, 4]], mask: [[false, true], [true, false]], source: [7, 8, 9]}
    expect: {values: [[1, 7], [8, 4]]}
  whole-rows:
    args: {x: [[1, 2], [3, 4]], mask: [[false], [true]], source: [[7, 8]]}
    expect: {values: [[1, 2], [7, 8]]}
