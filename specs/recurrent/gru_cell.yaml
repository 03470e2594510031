op: gru_cell
extends: cell
summary: One step of a gated recurrent unit, which returns the next h.
semantics: >-
  x is (batch, features), and h is (batch, hidden). a = x @ weight_ih.T + bias_ih and b = h @ weight_hh.T + bias_hh each have
  three blocks of columns. r and z are the sigmoids of a + b in the first two. n is tanh(a + r * b) in the third, so the
  reset applies after the product and its bias. The next h is (1 - z) * n + z * h. One bias without the other is unspecified.
reference: recurrent.gru_cell
generator: recurrent.gru_cell
args:
  x: {kind: tensor, shape: [batch, features]}
  h: {kind: tensor, shape: [batch, hidden]}
  weight_ih: {kind: tensor, shape: [gates, features]}
  weight_hh: {kind: tensor, shape: [gates, hidden]}
  bias_ih: {kind: tensor, shape: [gates], optional: true}
  bias_hh: {kind: tensor, shape: [gates], optional: true}
gradient: [x, h, weight_ih, weight_hh, bias_ih, bias_hh]
derivative: recurrent.gru_cell
cases:
  reset-applies-to-the-bias-too:  # r = sigmoid(1), z = sigmoid(-1), n = tanh(0.5 + r * (-1 + 2))
    args: {x: [[1]], h: [[2]], weight_ih: [[1], [0], [0.5]], weight_hh: [[0], [0], [-0.5]], bias_ih: [0, -1, 0], bias_hh: [0, 0, 2]}
    expect: {values: [[1.15408196]]}
  features-differ:
    args: {x: {shape: [2, 3]}, h: {shape: [2, 2]}, weight_ih: {shape: [6, 5]}, weight_hh: {shape: [6, 2]}}
    raises: shape
