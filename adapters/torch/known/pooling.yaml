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
