entries:
  gate-gradient-overflows-under-a-large-cotangent:
    kind: bug
    reason: >-
      The backward passes of silu and gelu multiply the cotangent by x before the slope of the gate, which is 0. If that
      product overflows, the gradient is NaN. In swiglu and geglu the cotangent holds `up`.
    source: (rule) The spec admits no step that leaves the dtype's range where the derivative does not.
    ops: swiglu
    checks: gradients
    symptom: gradient
    message: grad gate
    got: [nan, inf]
    computes: opconform.reference.departures.layers.swiglu_scaling_by_the_gate_first
    also:
      - ops: geglu
        symptom: gradient
        message: grad gate
        got: [nan, inf]
        computes: opconform.reference.departures.layers.geglu_scaling_by_the_gate_first
  ragged-dot-spreads-nan-across-groups:
    kind: bug
    reason: A NaN or an infinity in one group's matrix makes its column NaN in the rows of every other group too.
    source: (rule) The spec multiplies each row by its own group's matrix alone, as torch.nn.functional.grouped_mm does.
    ops: grouped_matmul
    devices: cpu
    symptom: value
    inputs: [nan, inf]
    got: nan
