entries:
  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) The docstring of paddle.optimizer.RMSProp gives v = beta v + eta / sqrt(r + epsilon) times the gradient.
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures_optimizers.rmsprop_with_eps_in_the_root

  clipping-adds-to-the-norm:
    kind: bug
    reason: It divides by the norm plus 1e-6, which shows in float64 and for small gradients.
    source: (rule) The docstring of paddle.nn.utils.clip_grad_norm_ names no such term.
    ops: clip_by_global_norm
    symptom: value
    computes: opconform.reference.departures_optimizers.clip_with_a_guard
