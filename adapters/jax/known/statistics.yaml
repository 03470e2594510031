entries:
  histogram-counts-in-16-bits:
    kind: bug
    reason: Each element adds a 1 of its own dtype to its bin, so a count stops at 256 in bfloat16, and at 2,048 in float16.
    source: (rule) The docstring of jnp.histogram promises the counts of the bins, and the dtype holds far larger ones.
    ops: histogram
    dtypes: bfloat16
    symptom: value
    within: {expected: [257, .inf], got: [256, 256]}
    also:
      - {dtypes: float16, symptom: value, within: {expected: [2049, .inf], got: [2048, 2048]}}

  histogram-edges-are-rounded:
    kind: bug
    reason: >-
      The edges come from jnp.linspace, which rounds k / bins in the dtype, so even an edge that the dtype holds is missed. In
      float16, ten bins from -1.5 to 1 have an edge at -0.999, and -1 is counted in the bin below its own.
    source: (rule) The docstring of jnp.histogram follows numpy.histogram, in which a bin holds its lower edge.
    ops: histogram
    symptom: value
    message: counts
    computes: opconform.reference.departures.jax.histogram_with_rounded_edges

  histogram-checks-neither-its-bins-nor-its-range:
    kind: bug
    reason: No bins give an empty result, and a range whose ends are crossed gives counts for edges that descend.
    source: (rule) The docstring of jnp.histogram follows numpy.histogram, which refuses both.
    ops: histogram
    symptom: missing-error
    message: "[0], but must raise: there must be a bin"
    broken: bins-*
    also:
      - {symptom: missing-error, message: min may not exceed max, broken: [min-*, max-*]}

  quantile-of-rank-0-keeps-an-axis:
    kind: bug
    reason: With no axis the tensor is flattened first, and `keepdims` then keeps an axis that one of rank 0 never had.
    source: (rule) The docstring of jnp.median follows numpy.median, which returns a scalar for it.
    ops: [median, quantile]
    symptom: shape
    rank: [0, 0]
    args: {keepdims: true}
    message: has shape (1,), expected ()

  quantile-takes-any-q:
    kind: bug
    reason: q is not checked, so one outside 0 to 1 gives the smallest or the largest element.
    source: (rule) The docstring of jnp.quantile says that q should lie between 0 and 1, and NumPy refuses any other.
    ops: quantile
    symptom: missing-error
    broken: q-*
    message: q must lie between 0 and 1
