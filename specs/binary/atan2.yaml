op: atan2
extends: binary
summary: The arctangent of x over y, from -pi to pi, in the quadrant that their signs give.
reference: binary.atan2
dtypes: {supported: floating, unspecified: int32}
accuracy: ulp
gradient: [x, y]
derivative: binary.atan2
cases:
  quadrants:
    args: {x: [1, 0.0, -0.0, -0.0, inf], y: [1, -0.0, -1, 1, -inf]}
    expect: {values: [0.7853981634, 3.1415926536, -3.1415926536, -0.0, 2.3561944902]}
