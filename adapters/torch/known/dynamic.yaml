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

  a-float-that-is-half-specialised-goes-stale:
    kind: bug
    reason: >-
      A Python float that arithmetic reads becomes an input of the graph. If another op reads it too, it is a constant there,
      and a later call with another float gets the same code from the cache. So clamp(x * hi, max=hi) keeps an old hi.
    source: https://github.com/pytorch/pytorch/issues/194976
    ops: programs-scalars
    dtypes: floating
    modes: dynamic
    symptom: [value, gradient]
    cases: shared-*
    steps:
      - add|subtract|multiply|divide clip|floor_divide|remainder|pow|lerp|where|masked_fill
      - clip|floor_divide|remainder|pow|lerp|where|masked_fill multiply
