# Calls that give a keyword, or mix dtypes.
entries:
  trunc-of-the-least-integer-over-minus-one-kills-the-process:
    kind: bug
    reason: With rounding_mode="trunc" the least integer is divided by -1 with no guard, and the processor's trap ends the process.
    source: (rule) A crash is never right. With rounding_mode="floor" the same call returns.
    ops: floor_divide
    dtypes: [int32, int64]
    devices: cpu
    symptom: crash
    message: SIGFPE
    args: {rounding_mode: trunc}
    inputs: limit

  mixed-norm-tangent-is-float32:
    kind: bug
    reason: Beside float32 weights or statistics, the forward rule returns a float32 tangent for a 16-bit output.
    source: (rule) A tangent has the dtype of its output, as it has when the weights are 16-bit too.
    ops: [layer_norm, batch_norm, group_norm]
    dtypes: [float16, bfloat16]
    checks: [jvp, hessian]
    symptom: dtype
    args: {parameter_dtype: given}
    message: tangent of out has dtype float32

  mixed-layer-norm-backward-overlooks-the-bias:
    kind: bug
    reason: With a float32 bias and no weight, the backward pass takes the call for one of a single dtype, and raises.
    source: (rule) The forward pass takes the call, and with a float32 weight as well the backward pass works.
    ops: layer_norm
    dtypes: [float16, bfloat16]
    checks: [gradients, hessian]
    symptom: unexpected-error
    args: {parameter_dtype: given, weight: [null]}
    message: but found Float

  vector-norm-tangent-ignores-dtype:
    kind: bug
    reason: For ord=1 the forward rule returns a tangent in the dtype of x, and not in the one that was asked for.
    source: (rule) A tangent has the dtype of its output.
    ops: vector_norm
    checks: [jvp, hessian]
    symptom: dtype
    args: {dtype: given, ord: 1}
    message: tangent of out has dtype

  antialias-to-one-column-repeats-the-first-row:
    kind: bug
    reason: >-
      With antialias and a result of one column, every row gets the value of the first. A 5x4 image of 0 to 19, resized
      to 3x1, gives 3.21 three times.
    source: (rule) The transposed image resized to 1x3 gives 3.21, 9.5 and 15.79.
    ops: resize_bilinear
    devices: cpu
    symptom: value
    args: {antialias: true}
    computes: opconform.reference.departures.keywords.antialias_repeating_the_first_row
