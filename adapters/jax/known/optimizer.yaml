entries:
  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) The docstring of jax.example_libraries.optimizers.rmsprop gives no rule; its source, which is offered as an example, has this one.
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures.optimizers.rmsprop_with_eps_in_the_root

  adam-corrects-its-bias-in-16-bits:
    kind: bug
    reason: >-
      The betas are cast to the parameter's dtype before their powers are taken from 1. In bfloat16 the default 0.999 is 1,
      so the second moment is divided by 0 and the parameter never moves.
    source: (rule) The first step of Adam moves each element by about the learning rate, which bfloat16 holds.
    ops: adam_step
    dtypes: [float16, bfloat16]
    symptom: value
    message: out0
    args: {beta2: 0.999}
    computes: opconform.reference.departures.optimizers.adam_in_the_dtype
    also:
      - {ops: adamw_step, symptom: value, message: out0, args: {beta2: 0.999}, computes: opconform.reference.departures.optimizers.adamw_in_the_dtype}

  clipping-keeps-squares-in-float16:
    kind: bug
    reason: The sum of the squares is stored in float16, so a norm of 256 or more overflows, and a small one is lost.
    source: (rule) The norm of [300, 400] is 500, which float16 holds.
    ops: clip_by_global_norm
    dtypes: float16
    symptom: value
    computes: opconform.reference.departures.optimizers.clip_with_squares_in_the_dtype
