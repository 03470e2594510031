op: logical_or
extends: comparison
summary: For each pair of elements, whether either holds.
reference: logic.bitwise_or
dtypes: {supported: bool, unspecified: int32}
lacks: {special-value: Booleans have none.}
cases:
  truth-table:
    args: {x: [false, false, true, true], y: [false, true, false, true]}
    expect: {values: [false, true, true, true]}
