entries:
  median-takes-a-broadcast-axis-for-contiguous:
    kind: bug
    reason: Along an axis of stride 0, it gives the median of the neighbours in memory, and not the one repeated element.
    source: (rule) A result does not depend on the layout, and the same values in a contiguous tensor give the right one.
    ops: median
    checks: layouts
    symptom: value
    layout: broadcast
    args: {axis: [0, -2, -3, -4, -5]}
    also:
      - {symptom: value, layout: broadcast, args: {axis: [-1]}, rank: [1, 1]}
  quantile-refuses-an-empty-batch:
    kind: bug
    reason: An empty tensor is refused even if the axis has elements, so that the result would only be empty.
    source: (rule) The spec admits the call, and torch.median takes it.
    ops: quantile
    symptom: unexpected-error
    shape: zero-size
    message: input tensor must be non-empty
  histc-works-in-16-bits:
    kind: bug
    reason: >-
      The position of an element is worked out in its 16-bit type, so in bfloat16 -1.01 falls into the bin from -1 to 0 of a
      range from -4. The counts are kept in that type too, and stop at 256, or in float16 at 2,048, on each thread.
    source: (rule) The spec's bound assumes float32 intermediates, and every edge of these bins is exact in the dtype.
    ops: histogram
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.sums.histogram_rounding_each_step
    also:
      - {dtypes: bfloat16, symptom: value, within: {expected: [257, .inf], got: [256, .inf]}}
      - {dtypes: float16, symptom: value, within: {expected: [2049, .inf], got: [2048, .inf]}}
