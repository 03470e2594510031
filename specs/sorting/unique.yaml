op: unique
summary: The distinct elements of a vector, the place of each element among them, and how often each occurs.
semantics: As in the Array API, they may come in any order, the two zeros are one element, and each NaN is distinct.
reference: sorting.unique
args:
  x: {kind: tensor, rank: 1, most: 8209}  # Paddle takes quadratic time, and minutes on the longest vector
dtypes: {supported: [bool, real]}
result: [same, index]
accuracy: {kind: exact, zero_sign: open}
lacks: {invalid-argument: "Every vector is valid, and libraries disagree on other ranks."}
cases:
  repeats:
    args: {x: [3, 1, 3, 2, 3]}
    expect: [{values: [1, 2, 3]}, {values: [2, 0, 2, 1, 2]}, {values: [1, 1, 3]}]
  dtypes:
    dtypes: all
    args: {x: [1, 0, 1]}
    expect: {values: [0, 1]}
