# Calls that end the process, or that never return.
entries:
  size-overflow-aborts:
    kind: bug
    reason: >-
      No shape rule checks that an array's bytes fit in int64, and XLA's own check throws where nothing catches it. So
      2^61 float32 zeros abort the process, where one fewer gives an error. An empty axis does not help if the axes before
      it overflow.
    source: (rule) A call must end with a result or an error. NumPy raises "array is too big".
    ops: [fft, ifft, rfft, irfft, hfft, ihfft, fftfreq, rfftfreq]
    symptom: crash
    cases: n-huge=2^6*
    also:
      - {ops: linspace, symptom: crash, cases: num-huge=2^6*}
      - {ops: nonzero, symptom: crash, cases: size-huge=2^6*}
      - {ops: segment_sum, symptom: crash, cases: num_segments-huge=2^6*}
      - {ops: one_hot, symptom: crash, cases: classes-huge=2^6*}
      - {ops: histogram, symptom: crash, cases: bins-huge=2^6*}
      - {ops: bincount, symptom: crash, cases: [minlength-huge=2^6*, length-huge=2^6*, minlength-overflow=2^6*]}
      - {ops: repeat, symptom: crash, cases: [output_size-huge=2^6*, "repeats-overflow=2^63-1,output_size:*"]}
      - {ops: eye, symptom: crash, cases: [rows-huge=2^*, columns-huge=2^6*, rows-overflow=*, columns-overflow=2^6*]}
      - {ops: [fftn, ifftn, rfftn, irfftn], symptom: crash, cases: [s-huge=2^6*, "s-huge=*:2^6*", s-overflow=*]}
      - {ops: [full, zeros, ones, empty, broadcast_to], symptom: crash, cases: [shape-huge=2^6*, "shape-huge=*:2^6*", shape-overflow=*]}
      - {ops: [uniform, randint], symptom: crash, broken: shape-overflow}
      - {ops: tile, symptom: crash, cases: [repetitions-huge=2^6*, "repetitions-huge=*:2^6*", repetitions-overflow=*]}
      - {ops: pad, symptom: crash, cases: ["pads-huge=*:2^6*", pads-overflow=*], args: {mode: [constant, edge]}}
      - {ops: resize_nearest, symptom: crash, cases: ["size-huge=*:2^6*", size-overflow=*]}
      - {ops: [resize_bilinear, resize_bicubic, resize_trilinear], symptom: crash, broken: size-overflow}
      - {ops: [resize_bilinear, resize_bicubic, resize_trilinear], symptom: crash, cases: "size-huge=*:2^6*"}
      - {ops: [conv2d, conv3d], symptom: crash, broken: padding-overflow}
      - {ops: unfold, symptom: crash, broken: kernel-overflow}
      - ops: conv_transpose2d
        symptom: crash
        cases: ["stride-huge=*:2^6*", "dilation-huge=*:2^6*", stride-overflow=*, dilation-overflow=*]
      - {ops: [conv_transpose1d, conv_transpose3d], symptom: crash, cases: ["stride-huge=*2^6*", "dilation-huge=*2^6*", stride-overflow=*, dilation-overflow=*]}
      - {ops: conv_transpose3d, symptom: crash, broken: output_padding-overflow}
  dilated-window-wraps-and-aborts:
    kind: bug
    reason: >-
      The extent of a dilated window wraps around in int64, so two taps that are 2^63 - 1 apart span -2^63. The verifier
      refuses that only if JAX and XLA then disagree on the shape. With "same" padding or a stride as large they agree, and XLA
      aborts on its own check of the window.
    source: (rule) A call must end with a result or an error, as it does with the largest dilation whose extent fits.
    ops: unfold
    symptom: crash
    cases: "dilation-overflow=2^63-1,stride:2^63-1-*"
    also:
      - ops: conv?d
        symptom: crash
        cases: [dilation-huge=2^6*, "dilation-huge=*:2^6*", dilation-overflow=2^6*, "*-overflow=2^63-1,dilation:2^63-1-*"]
  slice-step-overflows:
    kind: bug
    reason: >-
      XLA counts the elements of a slice as (length + step - 1) / step, in int64. Of five elements, a step of 2^63 - 1 gives
      none where JAX promised one, and a step of 2^63 - 4 gives a length of -1, which aborts the process.
    source: (rule) The Array API slices as Python does, where any step beyond the length gives the first element.
    ops: slice
    symptom: [shape, crash]
    cases: ["slices-huge=*:2^63-1-*", "slices-overflow=*2^63-1-*"]
  pad-reflects-without-end:
    kind: bug
    reason: >-
      jnp.pad traces one reflection of the axis after another, and never asks how large the result will be. So a pad whose
      result cannot exist is not refused.
    source: (rule) A call must end with a result or an error. NumPy allocates the result first, and raises.
    ops: pad
    symptom: timeout
    broken: [pads-huge, pads-overflow]
    args: {mode: reflect}
  unfold-compiles-a-huge-kernel:
    kind: bug
    reason: >-
      Nothing checks that the kernel fits, and the convolution with an identity that makes the patches takes time and memory
      to compile, although the result is empty. A kernel of 2^20 columns takes seconds, and one of 2^31 hangs or ends in
      an uncaught std::bad_alloc.
    source: (rule) The spec refuses a kernel that does not fit, as torch does, whose op this is.
    ops: unfold
    symptom: [timeout, crash]
    broken: [kernel-huge, kernel-overflow]

  compiler-aborts-on-empty-slices-of-a-history:
    kind: bug
    reason: >-
      Under jit, the gradient of products of empty slices, of an array that was joined from zeros and an empty x, makes XLA
      ask for a vector of 2^64 - 1 elements. It ends on the uncaught std::length_error.
    source: (rule) A call must end with a result or an error, and the forward pass has a result.
    ops: causal_conv1d
    checks: gradients
    symptom: crash
    lengths: {x: [null, null, 0]}
    message: SmallVector unable to grow
