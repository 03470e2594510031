op: logical_xor
extends: comparison
summary: For each pair of elements, whether exactly one holds.
reference: logic.bitwise_xor
dtypes: {supported: bool, unspecified: int32}
lacks: {special-value: Booleans have none.}
cases:
  truth-table:
    args: {x: [false, false, true, true], y: [false, true, false, true]}
    expect: {values: [false, true, true, false]}
