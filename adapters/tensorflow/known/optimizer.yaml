entries:
  adam-adds-epsilon-hat:
    kind: convention
    reason: Epsilon is added to the root of the second moment before its bias is corrected, and not after.
    source: (documentation) The docstrings of keras.optimizers.Adam and AdamW say that it is the paper's "epsilon hat", and not that of Algorithm 1.
    ops: adam_step
    symptom: value
    message: out0
    computes: opconform.reference.departures.optimizers.adam_with_epsilon_hat
    also:
      - {ops: adamw_step, symptom: value, message: out0, computes: opconform.reference.departures.optimizers.adamw_with_epsilon_hat}

  sgd-keeps-a-velocity:
    kind: convention
    reason: The state is the step itself, which is the buffer times minus the learning rate.
    source: (documentation) The docstring of keras.optimizers.SGD gives velocity = momentum * velocity - learning_rate * g.
    ops: sgd_step
    symptom: value
    computes: opconform.reference.departures.optimizers.sgd_with_a_velocity

  rmsprop-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the mean square, and not to its root. The momentum buffer holds the learning rate too.
    source: (documentation) Keras does not give its rule. The docstring of tf.raw_ops.ResourceApplyRMSProp gives the same one, mom <- momentum * mom + lr * grad / sqrt(ms + epsilon).
    ops: rmsprop_step
    symptom: value
    computes: opconform.reference.departures.optimizers.rmsprop_with_eps_in_the_root

  adagrad-adds-epsilon-under-the-root:
    kind: convention
    reason: Epsilon is added to the sum of squares, and not to its root.
    source: (documentation) The docstring of keras.optimizers.Adagrad says only that epsilon is for numerical stability; its update_step shows the place.
    ops: adagrad_step
    symptom: value
    message: out0
    computes: opconform.reference.departures.optimizers.adagrad_with_eps_in_the_root

  learning-rate-is-a-float32:
    kind: bug
    reason: Keras keeps the learning rate in a float32 variable, so each step of a float64 parameter is off by up to 6e-8 of itself.
    source: (rule) A Python float holds the rate to float64's digits, and the parameter has as many.
    ops: sgd_step
    dtypes: float64
    symptom: value
    computes: opconform.reference.departures.optimizers.keras_sgd_in_float32
    also:
      - {ops: adam_step, symptom: value, message: out0, computes: opconform.reference.departures.optimizers.keras_adam_in_float32}
      - {ops: adamw_step, symptom: value, message: out0, computes: opconform.reference.departures.optimizers.keras_adamw_in_float32}
      - {ops: rmsprop_step, symptom: value, computes: opconform.reference.departures.optimizers.rmsprop_in_float32}
      - {ops: adagrad_step, symptom: value, message: out0, computes: opconform.reference.departures.optimizers.keras_adagrad_in_float32}

  adam-corrects-its-bias-in-16-bits:
    kind: bug
    reason: >-
      The betas are cast to the parameter's dtype before their powers are taken from 1. In bfloat16 the default 0.999 is 1,
      so the step is 0 and the parameter never moves.
    source: (rule) The first step of Adam moves each element by about the learning rate, which bfloat16 holds.
    ops: adam_step
    dtypes: [float16, bfloat16]
    symptom: value
    message: out0
    args: {beta2: 0.999}
    computes: opconform.reference.departures.optimizers.keras_adam_in_the_dtype
    also:
      - {ops: adamw_step, symptom: value, message: out0, args: {beta2: 0.999}, computes: opconform.reference.departures.optimizers.keras_adamw_in_the_dtype}

  clipping-keeps-squares-in-float16:
    kind: bug
    reason: The sum of the squares is stored in float16, so a norm of 256 or more overflows, and a small one is lost.
    source: (rule) The norm of [300, 400] is 500, which float16 holds.
    ops: clip_by_global_norm
    dtypes: float16
    symptom: value
    computes: opconform.reference.departures.optimizers.clip_with_squares_in_the_dtype
