entries:
  astype-to-float8-saturates-with-a-gap:
    kind: bug
    reason: >-
      Large numbers saturate, but those that only round past the largest do not: from 464 to 480 they become NaN in
      float8_e4m3fn, and from 61,440 to 65,536 infinite in float8_e5m2.
    source: (rule) In float8_e5m2.h the test for saturation comes before the rounding, and begins at 65,536.
    ops: astype
    symptom: value
    args: {dtype: float8_e4m3fn}
    within: {x: [464, 480]}
    got: nan
    also:
      - {symptom: value, args: {dtype: float8_e5m2}, within: {x: [61439.99, 65536]}, got: inf}

  astype-to-float8-rounds-twice:
    kind: bug
    reason: A float64 is rounded to float32 first, which makes a tie of a number beside one.
    source: (rule) In float8_e5m2.h the constructor from any other type casts to float first.
    ops: astype
    dtypes: [float64, float8_e4m3fn, float8_e5m2]
    symptom: value
    args: {dtype: [float8_e4m3fn, float8_e5m2]}
    computes: opconform.reference.departures.casts.astype_through_float32
