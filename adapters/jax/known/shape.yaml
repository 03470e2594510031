entries:
  moveaxis-takes-a-destination-twice:
    kind: bug
    reason: Two axes that are sent to one position end up side by side.
    source: The Array API's moveaxis asks for unique destinations, and NumPy refuses the call.
    ops: moveaxis
    symptom: missing-error
    cases: repeated-destination
  repeat-takes-a-negative-count:
    kind: bug
    reason: A negative count among several shortens the result.
    source: NumPy, torch and Paddle refuse it, and JAX refuses a single negative count.
    ops: repeat
    symptom: missing-error
    cases: one-count-is-negative
  unfold-multiplies-by-an-identity:
    kind: bug
    reason: >-
      Patches are made by a convolution with ones and zeros, so one NaN or infinity turns the rest of its window into
      NaN, subnormals are flushed and -0 loses its sign.
    source: The docstring of lax.conv_general_dilated_patches says that the output "contains flattened image patches".
    ops: unfold
    symptom: value
    inputs: [nan, inf]
    got: nan
    also:
      - {symptom: value, expected: [subnormal, negative-zero], got: zero}
  unfold-gives-no-windows:
    kind: bug
    reason: A kernel that does not fit gives an empty result.
    source: torch, whose op this is, refuses the call, and the docstring of lax.conv_general_dilated_patches is silent.
    ops: unfold
    symptom: missing-error
    cases: [window-is-one-too-long-*, kernel-too-large-*]
