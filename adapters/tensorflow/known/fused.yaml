entries:
  gelu-gradient-overflows-under-a-large-cotangent:
    kind: bug
    reason: >-
      The backward pass multiplies the cotangent by x before the density, which is 0. If that product overflows, the
      gradient is NaN. In geglu the cotangent holds `up`, so in float16 a gate and an up of 1,000 are enough.
    source: (rule) The spec admits no step that leaves the dtype's range where the derivative does not.
    ops: geglu
    checks: gradients
    symptom: gradient
    message: grad gate
    got: [nan, inf]
    computes: opconform.reference.departures.layers.geglu_scaling_by_the_gate_first
