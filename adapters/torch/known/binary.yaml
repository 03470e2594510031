entries:
  add-complex-infinity-becomes-nan:
    kind: bug
    reason: y is multiplied by a complex alpha of 1, so an infinite or NaN part of y makes the other part NaN.
    source: The Array API adds complex numbers part by part.
    ops: add
    dtypes: complex
    symptom: value
    inputs: [inf, nan]
    got: nan

  floor-divide-rounds-each-step-to-16-bits:
    kind: bug
    reason: >-
      The vector kernel rounds x - fmod(x, y) to 16 bits before it divides, so a quotient that the dtype holds comes out
      one off: in bfloat16, 596 // 3 is 197.
    source: The Array API demands the floor of the quotient, and the docstring of torch.floor_divide says the same.
    ops: floor_divide
    dtypes: [float16, bfloat16]
    symptom: value
    max_ulp: 4
    also:
      - {symptom: value, expected: limit, got: inf}
      - {symptom: value, expected: inf, got: limit}
