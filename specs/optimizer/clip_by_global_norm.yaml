op: clip_by_global_norm
summary: Scale all the tensors alike, so that the norm of all their elements is at most max_norm. Returns them, and that norm.
semantics: >-
  The norm is Euclidean, and is the one before the scaling. Each tensor is multiplied by min(1, max_norm / norm). Where the
  norm is not finite, the scaled tensors are left open.
reference: optimizer.clip_by_global_norm
generator: optimizer.clip_by_global_norm
args:
  xs: {kind: tensors, rank: [0, 6]}
  max_norm: {kind: choice, among: [1.0, 0.0009765625, 40.0], default: 1.0}
eager_only: true
dtypes: {supported: floating}
accuracy:
  kind: accumulated
  reason: The norm of each tensor, their norm and the scale may each be stored in the dtype, which costs up to 3 eps.
lacks: {invalid-argument: It takes tensors of any shapes.}
cases:
  clipped-together:
    args: {xs: [[30, 0], [[-40]]], max_norm: 25.0}
    expect: [{values: [15, 0]}, {values: [[-20]]}, {values: 50}]
  within-the-limit:
    args: {xs: [[3, 0], [[-4]]], max_norm: 40.0}
    expect: [{values: [3, 0]}, {values: [[-4]]}, {values: 5}]
