entries:
  adam-adds-epsilon-hat:
    kind: convention
    reason: Epsilon is added to the root of the second moment before its bias is corrected, and not after.
    source: (documentation) The docstrings of keras.optimizers.Adam and AdamW say that it is the paper's "epsilon hat", and not that of Algorithm 1.
    ops: adam_step
    symptom: value
    message: out0
    computes: opconform.reference.departures_optimizers.adam_with_epsilon_hat
    also:
      - {ops: adamw_step, symptom: value, message: out0, computes: opconform.reference.departures_optimizers.adamw_with_epsilon_hat}

  sgd-keeps-a-velocity:
    kind: convention
    reason: The state is the step itself, which is the buffer times minus the learning rate.
    source: (documentation) The docstring of keras.optimizers.SGD gives velocity = momentum * velocity - learning_rate * g.
    ops: sgd_step
    symptom: value
    computes: opconform.reference.departures_optimizers.sgd_with_a_velocity

  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) Keras does not give its rule. The docstring of tf.raw_ops.ResourceApplyRMSProp gives the same one, mom <- momentum * mom + lr * grad / sqrt(ms + epsilon).
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures_optimizers.rmsprop_with_eps_in_the_root

  adagrad-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the sum of squares, and not to its root.
    source: (documentation) The docstring of keras.optimizers.Adagrad says only that epsilon is for numerical stability; its update_step shows the place.
    ops: adagrad_step
    symptom: value
    message: out0
    computes: opconform.reference.departures_optimizers.adagrad_with_eps_in_the_root
