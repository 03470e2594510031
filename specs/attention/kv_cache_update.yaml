op: kv_cache_update
summary: The two caches of paged_attention, with each token's key and value written to its slot.
semantics: >-
  Each cache is (pages, page size, heads, width), and key and value are (tokens, heads, width). Slot s is place
  s % page size of page s // page size. A token whose slot is -1 is padding, and is not written. The caches that are given
  stay as they are, unless `in_place`.
reference: ragged.kv_cache_update
generator: ragged.kv_cache_update
args:
  key_cache: {kind: tensor}
  value_cache: {kind: tensor}
  key: {kind: tensor}
  value: {kind: tensor}
  slots: {kind: tensor, dtype: int64}
  in_place: {kind: flag, default: false, keyword: true, updates: [key_cache, value_cache]}
dtypes: {supported: [float16, bfloat16, float32, float8_e4m3fn]}
accuracy: copied
may_be_view: false
cases:
  skips-padding:
    args:
      key_cache: {shape: [2, 2, 1, 1], count_from: 1}
      value_cache: {shape: [2, 2, 1, 1], count_from: 5}
      key: [[[10]], [[20]]]
      value: [[[30]], [[40]]]
      slots: [2, -1]
    expect: [{values: [[[[1]], [[2]]], [[[10]], [[4]]]]}, {values: [[[[5]], [[6]]], [[[30]], [[8]]]]}]
  too-few-slots:
    args:
      key_cache: {shape: [2, 2, 1, 1]}
      value_cache: {shape: [2, 2, 1, 1]}
      key: {shape: [3, 1, 1]}
      value: {shape: [3, 1, 1]}
      slots: [0, 1]
    raises: shape
