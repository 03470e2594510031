op: segment_sum
summary: For each of so many segments, the sum of the rows of x that have its id.
semantics: >-
  The sum of no rows is 0. An id that is negative or out of range raises, or follows a rule that the framework documents.
  `is_sorted` promises that the ids ascend, and end at the last segment.
reference: segments.segment_sum
generator: segments.segment_sum
derivative: segments.segment_sum
args:
  x: {kind: tensor}
  segment_ids: {kind: tensor, dtype: int64, holds: indices}
  num_segments: {kind: value, invalid: {negative: -1}}
  is_sorted: {kind: flag, default: false, keyword: segments.sorted_segment_sum}
dtypes: {supported: numeric}
accuracy:
  kind: accumulated
  reason: The usual kernel adds each row into the output, so a 16-bit type is its own accumulator.
gradient: [x]
cases:
  one-is-empty:
    args: {x: [[1, 2], [3, 4], [5, 6]], segment_ids: [2, 0, 2], num_segments: 3}
    expect: {values: [[3, 4], [0, 0], [6, 8]]}
  too-few-ids:
    args: {x: {shape: [3, 2]}, segment_ids: [0, 1], num_segments: 2}
    raises: shape
