entries:
  clipping-adds-to-the-norm:
    kind: convention
    reason: It divides by the norm plus 1e-6, which shows in float64 and for small gradients.
    source: (documentation) The docstring of torch.nn.utils.clip_grads_with_norm_ gives the scale as min(max_norm / (total_norm + 1e-6), 1).
    ops: clip_by_global_norm
    symptom: value
    computes: opconform.reference.departures.optimizers.clip_with_a_guard

  addcdiv-gradient-squares-the-divisor:
    kind: bug
    reason: >-
      The gradient of tensor2 divides by its square, which leaves the dtype's range long before the gradient does. In
      float16 it is 0 for every divisor from 256 on.
    source: (rule) The gradient of 993 / y at y = 265 is -0.014, a normal float16, which torch.divide gives.
    ops: addcdiv
    checks: [gradients, jvp]
    symptom: gradient
    message: [grad tensor2, tangent of out]
    computes: opconform.reference.departures.ranges.addcdiv_over_a_square
