op: causal_conv1d
summary: Convolve each channel with its own few taps over the present and past positions; and the inputs to carry on.
semantics: >-
  x is (batch, channels, positions) and weight is (channels, taps). The last tap meets the present position. Before the
  first position come the taps - 1 inputs of initial_state, or zeros. The bias is added before the activation. The second
  result holds the last taps - 1 inputs, which are the next call's initial_state.
reference: state_space.causal_conv1d
generator: fused.causal_conv1d
derivative: state_space.causal_conv1d
args:
  x: {kind: tensor}
  weight: {kind: tensor}
  bias: {kind: tensor, shape: [channels], optional: true}
  initial_state: {kind: tensor, shape: [batch, channels, past], optional: true}
  activation: {kind: choice, among: [null, silu], default: null}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: "Each product, their sum and the steps of the activation may be rounded to the input's type."}
gradient: [x, weight, bias, initial_state]
cases:
  carries-its-state:
    args: {x: [[[3, 4]]], weight: [[1, 10, 100, 1000]], bias: [0.5], initial_state: [[[5, 1, 2]]]}
    expect: [{values: [[[3215.5, 4321.5]]]}, {values: [[[2, 3, 4]]]}]
  channels-differ:
    args: {x: {shape: [1, 3, 5]}, weight: {shape: [2, 4]}}
    raises: shape
