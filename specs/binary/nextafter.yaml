op: nextafter
extends: binary
summary: The float next to x in the direction of y, or y if the two are equal.
reference: binary.nextafter
dtypes: {supported: floating}
accuracy: exact
cases:
  neighbours:
    args: {x: [16777216, 16777216, 2, -0.0, inf, 1], y: [inf, 0, 2, 0.0, 0, nan]}
    expect: {values: [16777218, 16777215, 2, 0.0, 3.4028234663852886e38, nan]}
