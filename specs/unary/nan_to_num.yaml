op: nan_to_num
extends: analytic
summary: Replace NaN and the infinities with numbers.
semantics: >-
  Without posinf or neginf, an infinity becomes the dtype's finite limit. Each element is replaced at most once, and
  the parts of a complex one separately.
reference: unary.nan_to_num
derivative: unary.same
args:
  nan: {kind: choice, among: [0.0, 1.5, -.inf], default: 0.0}
  posinf: {kind: choice, among: [null, 0.0, 0.1], default: null}
  neginf: {kind: choice, among: [null, -100.0], default: null}
accuracy: exact
cases:
  defaults:
    args: {x: [nan, inf, -inf, 2.5]}
    expect: {values: [0, 3.4028235e38, -3.4028235e38, 2.5]}
  given:
    args: {x: [nan, inf, -inf, 2.5], nan: 1.5, posinf: 0.0, neginf: -100.0}
    expect: {values: [1.5, 0, -100, 2.5]}
