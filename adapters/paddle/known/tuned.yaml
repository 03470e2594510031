entries:
  log-softmax-takes-quadratic-time:
    kind: bug
    reason: The CPU kernel's time grows as the square of the axis's length, so a row of a large vocabulary takes minutes.
    source: (rule) A call must end in time. paddle.nn.functional.softmax takes milliseconds on the same rows.
    ops: log_softmax
    devices: cpu
    symptom: timeout
    lengths: {x: [[30000, 262144]]}
    also:
      - {symptom: timeout, lengths: {x: [null, [30000, 262144]]}, args: {axis: [-1, 1]}}
      - {symptom: timeout, lengths: {x: [[30000, 262144], null]}, args: {axis: [0, -2]}}
  unique-takes-quadratic-time:
    kind: bug
    reason: The CPU kernel's time grows as the length times the number of distinct values, so the longest vectors take minutes.
    source: (rule) A call must end in time. paddle.sort takes milliseconds on the same vectors.
    ops: unique
    devices: cpu
    symptom: timeout
    lengths: {x: [[30000, 100003]]}
