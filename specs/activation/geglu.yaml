op: geglu
extends: gated
summary: gelu(gate) * up.
semantics: >-
  `approximate` is as in gelu. Anything is right at a gate of -inf, and where an infinity meets an activation that may
  be zero.
reference: activation.geglu
derivative: activation.geglu
args:
  approximate: {kind: flag, default: false}
accuracy:
  kind: ulp
  ulp: 1
  zero_sign: open
  reason: The bound of gelu, times |up|. The steps of the activation may be rounded to the dtype, and may underflow.
cases:
  known-values:
    args: {gate: [0.5, -1, 3], up: [2, 10, -1]}
    expect: {values: [0.691462461, -1.58655254, -2.99595031]}
  tanh-approximation:
    args: {gate: [0.5, -1, 3], up: [2, 10, -1], approximate: true}
    expect: {values: [0.69142802, -1.58808009, -2.99636261]}
