entries:
  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) The docstring of paddle.optimizer.RMSProp gives v = beta v + eta / sqrt(r + epsilon) times the gradient.
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures.optimizers.rmsprop_with_eps_in_the_root

  clipping-adds-to-the-norm:
    kind: bug
    reason: It divides by the norm plus 1e-6, which shows in float64 and for small gradients.
    source: (rule) The docstring of paddle.nn.utils.clip_grad_norm_ names no such term.
    ops: clip_by_global_norm
    symptom: value
    computes: opconform.reference.departures.optimizers.clip_with_a_guard

  hyperparameters-are-float32:
    kind: bug
    reason: Some hyperparameters reach the kernel as float32, so a step of a float64 parameter has only float32's digits.
    source: (rule) A Python float holds each to float64's digits, and the parameter has as many. Adam's kernel takes them so.
    ops: adamw_step
    dtypes: float64
    symptom: value
    computes: opconform.reference.departures.optimizers.adamw_in_float32
    also:
      - {ops: sgd_step, symptom: value, computes: opconform.reference.departures.optimizers.sgd_in_float32}
      - {ops: rmsprop_step, symptom: value, computes: opconform.reference.departures.optimizers.rmsprop_in_float32}
      - {ops: adagrad_step, symptom: value, computes: opconform.reference.departures.optimizers.adagrad_in_float32}

  gradient-of-any-shape-is-taken:
    kind: bug
    reason: >-
      Neither the assignment of a gradient nor the step compares its shape with the parameter's. The kernel then reads past a
      short one, and crashes on an empty one.
    source: (rule) A step has no meaning unless each element of the parameter has one of the gradient.
    ops: [sgd_step, adam_step, adamw_step, rmsprop_step, adagrad_step]
    checks: errors
    symptom: missing-error
    broken: grads-*
    also:
      - {symptom: crash, broken: grads-empty}
      # With no state, nothing else shows a parameter of another shape.
      - {ops: sgd_step, symptom: [missing-error, crash], broken: param-*, args: {momentum: 0.0}}
