entries:
  index-select-refuses-negative-indices:
    kind: bug
    reason: index_select and gather do not count a negative index from the end, as the Array API does.
    source: >-
      (rule) The Array API counts a negative index from the end, and the docstrings of torch.index_select and torch.gather
      do not exclude one.
    ops: [take, take_along_axis]
    symptom: unexpected-error
    cases: [negative-indices*, indices-negative=*]
    message: [out of DATA bounds, index out of range, is out of bounds for dimension]
    also:
      - {modes: compiled, symptom: unexpected-error, cases: [negative-indices*, indices-negative=*], message: index out of bounds}
  scatter-amax-gradient-counts-the-excluded-self:
    kind: bug
    reason: >-
      Without include_self, an old value that equals the result still takes a share of the gradient, which is then lost.
      One update of 2 onto an old 2 gets 0.5.
    source: (rule) The result does not depend on the old value, so the update's gradient is 1.
    ops: scatter_reduce
    checks: gradients
    symptom: gradient
    message: grad updates
    args: {reduce: [amax, amin], include_self: false}
    computes: opconform.reference.departures.extremes.scatter_sharing_with_the_excluded_self
  as-strided-takes-a-negative-length:
    kind: bug
    reason: Beside a length of 0 a negative one is not checked, and the result has the shape [-1, 0].
    source: (rule) No tensor has a negative length, and beside any other length the same call raises.
    ops: as_strided
    symptom: missing-error
    broken: shape-negative
    message: a length is negative
  embedding-bag-max-drops-nan:
    kind: bug
    reason: The maximum keeps a NaN only if it is in the first row of its bag.
    source: (rule) The docstring of torch.nn.EmbeddingBag calls the mode equivalent to torch.max, which propagates NaN.
    ops: embedding_bag
    symptom: value
    args: {mode: max}
    expected: nan
  embedding-bag-mean-overflows-float16:
    kind: bug
    reason: The sum is rounded to float16 before it is divided, so the mean of large rows is infinite.
    source: (rule) The docstring of torch.nn.EmbeddingBag calls the mode equivalent to torch.mean, which divides in float32.
    ops: embedding_bag
    dtypes: float16
    symptom: value
    args: {mode: mean}
    inputs: huge
    got: inf
  embedding-bag-gradient-accumulates-in-16-bits:
    kind: bug
    reason: The gradient of a row is added up in the 16-bit type, so after 260 uses in bfloat16 it is off by a sixth.
    source: (rule) The bound lets a gradient add up at most 32 terms in its own dtype.
    ops: embedding_bag
    dtypes: bfloat16
    checks: gradients
    symptom: gradient
    message: grad weight
    lengths: {indices: [[256, 100000]]}
    max_of_terms: 0.3
    also:
      - {dtypes: float16, symptom: gradient, message: grad weight, lengths: {indices: [[256, 100000]]}, max_of_terms: 0.01}
  masked-scatter-second-derivative-loses-the-shape:
    kind: bug
    reason: In forward over reverse mode, the tangent of the source's gradient gets the shape of x, and torch then refuses it.
    source: (rule) The op is linear, and the source may have any shape.
    ops: masked_scatter
    checks: hessian
    symptom: unexpected-error
    message: Trying to set a forward gradient that has a different size
