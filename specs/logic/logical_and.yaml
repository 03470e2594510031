op: logical_and
extends: comparison
summary: For each pair of elements, whether both hold.
reference: logic.bitwise_and
dtypes: {supported: bool, unspecified: int32}
lacks: {special-value: Booleans have none.}
cases:
  truth-table:
    args: {x: [false, false, true, true], y: [false, true, false, true]}
    expect: {values: [false, false, false, true]}
