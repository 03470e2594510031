# What shows under torch.compile alone.
entries:
  inductor-nextafter-steps-in-float32:
    kind: bug
    reason: Inductor takes the step in float32 and rounds back, so a 16-bit x does not move.
    source: The docstring of torch.nextafter gives the next value of the tensor's own type, as the eager kernel does.
    ops: nextafter
    dtypes: [float16, bfloat16]
    modes: compiled
    symptom: value
    max_ulp: 2
    also:
      - {symptom: value, inputs: [inf, limit]}
  inductor-remainder-goes-through-the-quotient:
    kind: bug
    reason: Inductor computes x - y * floor(x / y), which loses all digits when the quotient is large, and is NaN for 1 % inf.
    source: The docstring of torch.remainder names Python's modulus, which is exact, as the eager kernel is.
    ops: remainder
    dtypes: floating
    modes: compiled
    symptom: precision
    max_ulp: 20000
    also:
      - {symptom: value, cases: ["*-wide*", "*-spread*", "*-near-edges*", "*-close*", "*-whole*"]}
      - {symptom: value, inputs: [inf, limit, tiny]}
  inductor-lerp-overflows-for-a-negative-weight:
    kind: bug
    reason: For a weight of -0.5 or less it computes y - (y - x) (1 - weight), whose product overflows before the result does.
    source: The docstring of torch.lerp gives x + weight (y - x), which is finite here, as the eager result is.
    ops: lerp
    modes: compiled
    symptom: value
    inputs: huge
    within: {weight: [0.5, .inf]}
    got: inf
  inductor-quantize-adds-before-it-rounds:
    kind: bug
    reason: Inductor adds the zero point before it rounds, so with an odd one every tie goes the other way.
    source: The eager decomposition and ONNX's QuantizeLinear round first.
    ops: quantize_linear
    modes: compiled
    symptom: value
    args: {axis: [null]}
    max_absolute: 1
  inductor-reads-past-the-scales:
    kind: bug
    reason: Inductor does not check that there is a scale for each channel, and reads past their end.
    source: The same call raises in eager mode.
    ops: [quantize_linear, dequantize_linear]
    modes: compiled
    symptom: missing-error
    cases: too-few-scales
  inductor-addmm-is-a-plain-sum:
    kind: bug
    reason: Inductor rewrites a small addmm as beta c + alpha a b, so a beta of 0 lets NaN through, and a b broadcasts to c.
    source: The docstring of torch.addmm ignores c if beta is 0, NaN included, and broadcasts c alone.
    ops: addmm
    modes: compiled
    symptom: value
    args: {beta: 0}
    got: nan
    also:
      - {symptom: missing-error, cases: product-does-not-broadcast}
