op: lstm_cell
extends: cell
summary: One step of a long short-term memory, which returns the next h and the next c.
semantics: >-
  x is (batch, features), and h and c are (batch, hidden). x @ weight_ih.T + bias_ih + h @ weight_hh.T + bias_hh has four
  blocks of columns, in the order i, f, g, o. The next c is sigmoid(f) * c + sigmoid(i) * tanh(g), and the next h is
  sigmoid(o) * tanh of that. One bias without the other is unspecified.
reference: recurrent.lstm_cell
generator: recurrent.lstm_cell
args:
  x: {kind: tensor, shape: [batch, features]}
  h: {kind: tensor, shape: [batch, hidden]}
  c: {kind: tensor, shape: [batch, hidden]}
  weight_ih: {kind: tensor, shape: [gates, features]}
  weight_hh: {kind: tensor, shape: [gates, hidden]}
  bias_ih: {kind: tensor, shape: [gates], optional: true}
  bias_hh: {kind: tensor, shape: [gates], optional: true}
gradient: [x, h, c, weight_ih, weight_hh, bias_ih, bias_hh]
derivative: recurrent.lstm_cell
cases:
  order-of-the-gates:  # i = 1, f = 2, g = -0.5, o = -1
    args:
      x: [[1]]
      h: [[2]]
      c: [[3]]
      weight_ih: [[1], [0], [0], [0]]
      weight_hh: [[0], [1], [0], [0]]
      bias_ih: [0, 0, -0.5, 0]
      bias_hh: [0, 0, 0, -1]
    expect: [{values: [[0.263636599]]}, {values: [[2.30455652]]}]
  features-differ:
    args: {x: {shape: [2, 3]}, h: {shape: [2, 2]}, c: {shape: [2, 2]}, weight_ih: {shape: [8, 5]}, weight_hh: {shape: [8, 2]}}
    raises: shape
