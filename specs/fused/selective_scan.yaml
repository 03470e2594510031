op: selective_scan
summary: Mamba's recurrence, whose step and projections change with the position; and its last state.
semantics: >-
  x, delta and gate are (batch, channels, positions), a is (channels, states), and b and c are (batch, groups, states,
  positions), where each group serves a run of the channels. The step is delta + delta_bias, or with `delta_softplus`
  the softplus of that. At each position h = exp(step * a) * h + step * b * x, from initial_state or zeros, and the result
  is (sum of c * h over the states + d * x) * silu(gate). No step is negative, and no element of a is positive. A NaN in x
  or b reaches all later results of its channel; beyond that, anything is right in a channel that is not finite.
reference: state_space.selective_scan
generator: fused.selective_scan
derivative: state_space.selective_scan
args:
  x: {kind: tensor}
  delta: {kind: tensor}
  a: {kind: tensor, dtype: float32}
  b: {kind: tensor}
  c: {kind: tensor}
  d: {kind: tensor, shape: [channels], dtype: float32, optional: true}
  gate: {kind: tensor, like: x, optional: true}
  delta_bias: {kind: tensor, shape: [channels], dtype: float32, optional: true}
  initial_state: {kind: tensor, shape: [batch, channels, states], dtype: float32, optional: true}
  delta_softplus: {kind: flag, default: false}
dtypes: {supported: [float16, bfloat16, float32]}
result: [same, float32]
accuracy:
  kind: accumulated
  reason: >-
    The state is carried in float32, and its error decays with it. The step, and each term a few times, may be rounded to
    the input's type. A chunked kernel may take a decay from the difference of two sums of up to 256 exponents.
gradient: [x, delta, a, b, c, d, gate, delta_bias, initial_state]
cases:
  halves-its-state:
    args:
      x: [[[4, 2]]]
      delta: [[[1, 2]]]
      a: [[-0.693147181]]
      b: [[[[1, 3]]]]
      c: [[[[1, 10]]]]
      d: [0.5]
      initial_state: [[[8]]]
    expect: [{values: [[[10, 141]]]}, {values: [[[14]]]}]
  states-differ:
    args: {x: [[[4, 2]]], delta: [[[1, 2]]], a: [[-1, -1]], b: {shape: [1, 1, 3, 2]}, c: {shape: [1, 1, 3, 2]}}
    raises: shape
