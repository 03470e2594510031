entries:
  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) The docstring of jax.example_libraries.optimizers.rmsprop gives no rule; its source, which is offered as an example, has this one.
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures_optimizers.rmsprop_with_eps_in_the_root
