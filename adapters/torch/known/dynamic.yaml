entries:
  adaptive-pool-compares-a-symbolic-window:
    kind: bug
    reason: >-
      Inductor's lowering asks in Python whether the window has over 25 elements. Where the size is an argument of the
      compiled function, that number is symbolic, and the question raises.
    source: (report) https://github.com/pytorch/pytorch/pull/185369 describes this error in the same lowering, and a mend.
    ops: adaptive_avg_pool2d
    modes: dynamic
    symptom: unexpected-error
    message: cannot determine truth value of Relational

  a-float-that-is-half-specialised-goes-stale:
    kind: bug
    reason: >-
      A Python float that arithmetic reads becomes an input of the graph. If another op reads it too, it is a constant there,
      and a later call with another float gets the same code from the cache. So clamp(x * hi, max=hi) keeps an old hi.
    source: (report) https://github.com/pytorch/pytorch/issues/194976 shows it for clamp. The other ops go stale in the same way.
    ops: programs-scalars
    dtypes: floating
    modes: dynamic
    symptom: [value, gradient]
    cases: shared-*
    steps:
      - add|subtract|multiply|divide clip|floor_divide|remainder|pow|lerp|where|masked_fill
      - clip|floor_divide|remainder|pow|lerp|where|masked_fill multiply
      - add|subtract|multiply|divide full add?
      - full add? multiply

  a-float-that-the-backward-pass-specialises-cannot-be-lowered:
    kind: bug
    reason: >-
      The derivative of pow tests its exponent, which turns a symbolic Python float into a constant. The forward graph still
      reads the float from its input, by a node that now binds no symbol, and Inductor's lowering of that node expects one.
    source: (rule) A program that runs eagerly also compiles. This one does with the aot_eager backend.
    ops: programs-scalars
    checks: gradients
    dtypes: floating
    modes: dynamic
    symptom: unexpected-error
    message: "KeyError: 'unbacked_bindings'"
    cases: shared-*
    steps:
      - add|subtract|multiply|divide pow
      - pow multiply
