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
