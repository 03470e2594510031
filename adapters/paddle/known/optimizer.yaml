entries:
  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) The docstring of paddle.optimizer.RMSProp gives v = beta v + eta / sqrt(r + epsilon) times the gradient.
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures_optimizers.rmsprop_with_eps_in_the_root
