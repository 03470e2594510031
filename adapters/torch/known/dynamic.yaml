entries:
  adaptive-pool-compares-a-symbolic-window:
    kind: bug
    reason: >-
      Inductor's lowering asks in Python whether the window has over 25 elements. Where the size is an argument of the
      compiled function, that number is symbolic, and the question raises.
    source: https://github.com/pytorch/pytorch/pull/185369
    ops: adaptive_avg_pool2d
    modes: dynamic
    symptom: unexpected-error
    message: cannot determine truth value of Relational
