# What shows under torch.compile alone.
entries:
  inductor-nextafter-steps-in-float32:
    kind: bug
    reason: Inductor takes the step in float32 and rounds back, so a 16-bit x does not move.
    source: (rule) The docstring of torch.nextafter gives the next value of the tensor's own type, as the eager kernel does.
    ops: nextafter
    dtypes: [float16, bfloat16]
    modes: compiled
    symptom: value
    max_ulp: 2
    also:
      - {symptom: value, inputs: [inf, limit]}
  inductor-remainder-goes-through-the-quotient:
    kind: bug
    reason: Inductor's vector loop computes x - y * (x // y), which loses all digits when the quotient is large, and is NaN for 1 % inf.
    source: (rule) The docstring of torch.remainder names Python's modulus, which is exact, as the eager kernel is.
    ops: remainder
    dtypes: floating
    modes: compiled
    symptom: value
    computes: opconform.reference.departures.remainder_through_the_quotient
  inductor-lerp-overflows-for-a-negative-weight:
    kind: bug
    reason: For a weight of -0.5 or less it computes y - (y - x) (1 - weight), whose product overflows before the result does.
    source: (rule) The docstring of torch.lerp gives x + weight (y - x), which is finite here, as the eager result is.
    ops: lerp
    modes: compiled
    symptom: value
    inputs: huge
    within: {weight: [0.5, .inf]}
    got: inf
  inductor-quantize-adds-before-it-rounds:
    kind: bug
    reason: Inductor adds the zero point before it rounds, so with an odd one every tie goes the other way.
    source: (rule) The spec holds in every mode. The eager decomposition and ONNX's QuantizeLinear round first.
    ops: quantize_linear
    modes: compiled
    symptom: value
    args: {axis: [null]}
    max_absolute: 1
  inductor-reads-past-the-scales:
    kind: bug
    reason: Inductor does not check that there is a scale for each channel. It ignores further ones, and reads past the end of too few.
    source: (rule) The spec holds in every mode. The same call raises in eager mode.
    ops: [quantize_linear, dequantize_linear]
    modes: compiled
    symptom: missing-error
    cases: too-few-scales
    also:
      - {symptom: missing-error, broken: ["*-empty", "*-length", axis-negative], message: do not match the axis}
  inductor-addmm-is-a-plain-sum:
    kind: bug
    reason: Inductor rewrites a small addmm as beta c + alpha a b, so a beta of 0 lets NaN through, and a b broadcasts to c.
    source: (rule) The docstring of torch.addmm ignores c if beta is 0, NaN included, and broadcasts c alone.
    ops: addmm
    modes: compiled
    symptom: value
    args: {beta: 0}
    got: nan
    also:
      - {symptom: missing-error, message: c must broadcast to the shape of the product, lengths: {a: [1, null]}}
      - {symptom: missing-error, cases: product-does-not-broadcast}
      - {ops: [gru_cell, lstm_cell], symptom: missing-error, broken: bias_?h-rank, message: needs an element for each row}
  inductor-avg-pool-gradient-counts-the-overhang:
    kind: bug
    reason: With ceil_mode and no padding, Inductor's backward pass divides by the whole kernel, where the last window overhangs.
    source: (rule) The forward pass, and the gradient in eager mode, divide by the part of the window that lies inside.
    ops: avg_pool?d
    modes: compiled
    checks: gradients
    symptom: gradient
    args: {ceil_mode: true, padding: [[0], [0, 0], [0, 0, 0]]}
    computes: opconform.reference.departures.avg_pool_over_the_whole_kernel
  inductor-grid-sample-reads-the-first-pixel:
    kind: bug
    reason: For a neighbour outside the image Inductor reads pixel (0, 0) and gives it no weight, so a NaN or an infinity there spreads.
    source: (rule) The docstring of torch.nn.functional.grid_sample uses 0 for places out of bounds, as the eager kernel does.
    ops: grid_sample
    modes: compiled
    symptom: value
    args: {padding_mode: zeros}
    inputs: [nan, inf]
    got: nan
  inductor-variance-of-one-nan-is-zero:
    kind: bug
    reason: Inductor takes the variance of a single element to be 0, even if that is NaN or infinite.
    source: (rule) The spec holds in every mode. The same call gives NaN in eager mode.
    ops: [var, std]
    modes: compiled
    symptom: value
    shape: rank-0
    expected: nan
    got: zero
  inductor-expm1-is-exp-minus-one:
    kind: bug
    reason: Inductor's vector code computes exp(x) - 1, so expm1(1e-10) is 0.
    source: (rule) The docstring of torch.expm1 promises greater precision than exp(x) - 1 for small x.
    ops: expm1
    modes: compiled
    devices: cpu
    symptom: value
    within: {x: [0, 0.5]}
    max_absolute: 1.2e-7
  inductor-atanh-is-a-plain-logarithm:
    kind: bug
    reason: Inductor's vector code computes log((1 + x) / (1 - x)) / 2, so atanh(1e-10) is 0.
    source: (rule) The spec holds in every mode. The eager kernel is right there.
    ops: atanh
    modes: compiled
    devices: cpu
    symptom: value
    within: {x: [0, 0.25]}
    max_absolute: 1.2e-7
  inductor-acosh-squares-its-input:
    kind: bug
    reason: Inductor's vector code overflows where the square of x does, so acosh(1e30) is infinite.
    source: (rule) The spec holds in every mode. The eager kernel gives 69.77.
    ops: acosh
    modes: compiled
    devices: cpu
    symptom: value
    inputs: huge
    got: inf
  inductor-erf-is-a-short-polynomial:
    kind: bug
    reason: Inductor's vector code has an absolute error of some 1e-7, so erf(1e-10) is 0.
    source: (rule) The spec holds in every mode. The eager kernel is right there.
    ops: erf
    modes: compiled
    devices: cpu
    symptom: value
    within: {x: [0, 1]}
    max_absolute: 6.0e-7
  inductor-erfinv-is-imprecise-near-one:
    kind: bug
    reason: Near 1 Inductor's erfinv is off by tens of ulp.
    source: (rule) The spec holds in every mode. The eager kernel is within 8 ulp there.
    ops: erfinv
    dtypes: float32
    modes: compiled
    devices: cpu
    symptom: precision
    within: {x: [0.99, 1]}
    max_ulp: 200
  inductor-unique-expects-other-strides:
    kind: bug
    reason: Along a later axis the kernel returns a transposed view, and Inductor asserts that the result is contiguous.
    source: (rule) The eager and graph modes take the call.
    ops: unique
    modes: compiled
    symptom: unexpected-error
    args: {axis: [given]}
    message: "Error in op: torch.ops.aten.unique_dim.default"
  inductor-scatters-a-vector-to-one-place:
    kind: bug
    reason: >-
      Along an axis of length 1 every index is 0, so the place to which the gradient is added is no vector. The vector code
      for an atomic addition asserts that it is one.
    source: (rule) The eager mode has a gradient.
    ops: take
    checks: gradients
    modes: compiled
    devices: cpu
    symptom: unexpected-error
    message: "InductorError: AssertionError"
  inductor-ldexp-of-the-largest-exponents-is-zero:
    kind: bug
    reason: Inductor's vector code gives 0 for an exponent close to 2^31, where the result overflows.
    source: (rule) The spec holds in every mode. ldexp(2, 2^31 - 3) is inf eagerly, and so is ldexp(2, 2^31 - 200) under Inductor.
    ops: ldexp
    modes: compiled
    devices: cpu
    symptom: value
    within: {y: [2147483448, 2147483647]}
    expected: inf
    got: zero
  inductor-as-strided-reads-outside-its-input:
    kind: bug
    reason: Inductor does not check that the view lies inside x. It reads what lies beyond, or SIGSEGV kills the process.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: as_strided
    checks: errors
    modes: compiled
    symptom: missing-error
    message: an element lies outside x
    also:
      - {symptom: crash, broken: [x-empty, offset-huge, offset-past-the-end]}
  inductor-smooth-l1-takes-a-negative-beta:
    kind: bug
    reason: Inductor's formula does not check beta.
    source: (rule) The docstring of torch.nn.SmoothL1Loss says that beta must be non-negative, and the same call raises eagerly.
    ops: smooth_l1_loss
    modes: compiled
    symptom: missing-error
    message: beta may not be negative
  inductor-resizes-an-empty-image:
    kind: bug
    reason: Inductor's formulas do not check that the image has a pixel, and return an image all the same.
    source: (rule) The spec holds in every mode. The same call raises eagerly.
    ops: [resize_nearest, resize_bilinear, resize_bicubic]
    modes: compiled
    symptom: missing-error
    message: an empty image has no elements to read
  inductor-uniform-rounds-up-to-1:
    kind: bug
    reason: A bfloat16 draw is a float32 one rounded to nearest, so 0.2% of the results from 0 to 1 are 1.
    source: (rule) The docstring of torch.rand gives the interval as [0, 1), and the eager kernel keeps to it.
    ops: uniform
    dtypes: bfloat16
    modes: compiled
    symptom: value
    message: an impossible value
    computes: opconform.reference.departures.random.uniform_that_rounds_up
  inductor-signbit-of-a-tail-fails-in-gcc:
    kind: bug
    reason: With AVX-512, Inductor's code for the signs of seven bfloat16 elements makes GCC 12 fail with an internal error.
    source: (rule) The spec holds in every mode. The same call works eagerly.
    ops: signbit
    dtypes: bfloat16
    modes: compiled
    devices: cpu
    processor: avx512f
    symptom: unexpected-error
    message: unrecognizable insn
  inductor-declares-an-accumulator-twice:
    kind: bug
    reason: In this backward pass, Inductor's C++ declares the accumulator of a bfloat16 sum twice.
    source: (rule) The spec holds in every mode. The same gradient works eagerly.
    ops: lstm_cell
    dtypes: bfloat16
    checks: gradients
    modes: compiled
    devices: cpu
    symptom: unexpected-error
    message: conflicting declaration
  inductor-scaled-product-wants-a-column-major-b:
    kind: bug
    reason: Inductor refuses a b that is row-major, though the CPU's kernel takes one.
    source: (rule) The spec holds in every mode. The same call works eagerly and in a graph.
    ops: scaled_matmul
    modes: compiled
    devices: cpu
    symptom: unexpected-error
    message: mat_b must be col_major
  traced-grouped-product-takes-only-bfloat16:
    kind: bug
    reason: The shape rule that Dynamo traces with refuses every dtype but bfloat16, though the CPU's kernel takes others.
    source: (rule) The spec holds in every mode. The same call works in the eager mode.
    ops: grouped_matmul
    modes: [graph, compiled]
    symptom: unexpected-error
    message: Expected inputs of BF16 type
  traced-affine-grid-of-one-row-has-no-gradient:
    kind: bug
    reason: For a grid with a length of 1, the backward pass reads the data of a tensor while it is traced, which has none.
    source: (rule) The spec holds in every mode. The same call works in the eager mode, and with lengths of 2.
    ops: affine_grid
    checks: gradients
    modes: [graph, compiled]
    symptom: unexpected-error
    message: its data is not allocated yet
  traced-as-strided-gradient-is-overwritten:
    kind: bug
    reason: >-
      Where a compiled function returns a view of an intermediate whose elements overlap, the gradients of the results that are
      one element do not add up as they should. So cotangents of 4 and 8 give 16.
    source: (rule) The spec holds in every mode. The same call gives 12 eagerly, and compiled too if the view is multiplied by 1.
    ops: as_strided
    checks: gradients
    modes: [graph, compiled]
    symptom: gradient
    computes: opconform.reference.departures.copies.as_strided_repeating_its_last_gradient
