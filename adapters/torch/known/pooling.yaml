entries:
  avg-pool3d-forgets-padding-in-its-check:
    kind: bug
    reason: An x shorter than the kernel is refused even where the padding makes room.
    source: (rule) The docstring of torch.nn.AvgPool3d counts the padding in the output's size, and avg_pool2d accepts such calls.
    ops: avg_pool3d
    symptom: unexpected-error
    message: smaller than kernel size
  max-pool-channels-last-indexes-in-8-bits:
    kind: bug
    reason: The channels-last kernel keeps indices in the element's own width, so it refuses larger 8-bit images.
    source: (rule) The spec admits the call. The same values in the default layout are accepted.
    ops: max_pool?d
    dtypes: [int8, uint8]
    symptom: unexpected-error
    message: std::numeric_limits<integer_t>::max()
  adaptive-avg-pool3d-accumulates-in-16-bits:
    kind: bug
    reason: A bin is added up in the 16-bit type, so in bfloat16 the mean of 512 ones is 0.5.
    source: (report) https://github.com/pytorch/pytorch/pull/165534 proposes a float32 accumulator for this CPU kernel.
    ops: adaptive_avg_pool3d
    dtypes: [float16, bfloat16]
    symptom: value
    computes: opconform.reference.departures.sums.adaptive_avg_pool_rounding_each_step
