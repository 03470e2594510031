op: logical_not
extends: predicate
summary: The negation of each element.
reference: logic.bitwise_invert
dtypes: {supported: bool, unspecified: int32}
lacks: {invalid-argument: It takes one tensor of any shape., special-value: Booleans have none.}
cases:
  truth-table:
    args: {x: [false, true]}
    expect: {values: [true, false]}
