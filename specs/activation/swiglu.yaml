op: swiglu
extends: gated
summary: silu(gate) * up.
semantics: Anything is right at a gate of -inf, and where an infinity meets an activation that may underflow.
reference: activation.swiglu
derivative: activation.swiglu
accuracy: {kind: ulp, ulp: 1, zero_sign: open, reason: "The steps of the activation may be rounded to the dtype, and may underflow."}
cases:
  known-values:
    args: {gate: [0.5, -1, 3], up: [2, 10, -1]}
    expect: {values: [0.622459331, -2.68941421, -2.85772238]}
  shapes-differ:
    args: {gate: {shape: [2, 4]}, up: {shape: [2, 3]}}
    raises: shape
