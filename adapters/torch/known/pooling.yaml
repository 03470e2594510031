entries:
  max-pool-channels-last-indexes-in-8-bits:
    kind: bug
    reason: The channels-last kernel keeps indices in the element's own width, so it refuses larger 8-bit images.
    source: The same values in the default layout are accepted.
    ops: [max_pool2d]
    dtypes: [int8, uint8]
    symptom: unexpected-error
    message: std::numeric_limits<integer_t>::max()
