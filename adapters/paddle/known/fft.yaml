entries:
  fftshift-by-a-single-shift:
    kind: bug
    reason: >-
      The shifts are passed to paddle.roll as a tensor. One of a single element is converted as if it were a scalar, which
      NumPy 2.4 refuses, so a vector cannot be shifted.
    source: (rule) The docstring of paddle.fft.fftshift takes an int or a tuple for axes, or None for all.
    ops: [fftshift, ifftshift]
    symptom: unexpected-error
    message: <built-in function roll> returned a result with an exception set
  fftshift-loses-the-last-axis:
    kind: bug
    reason: The length of an axis in a tuple is read as shape[axis:axis + 1], which is empty for -1, so a shift is missing.
    source: (rule) The Array API counts a negative axis from the end, and the same call works with -2 or with a positive axis.
    ops: [fftshift, ifftshift]
    symptom: unexpected-error
    message: dims.size() should be equal to shifts.size()
  fftn-refuses-a-length-of-minus-one:
    kind: bug
    reason: Each length in s must be positive.
    source: (rule) In the Array API, a length of -1 keeps the whole axis, as it does in NumPy and torch.
    ops: [fftn, ifftn, rfftn, irfftn]
    symptom: unexpected-error
    message: contains invalid value (-1)
  fftn-aborts-on-its-axes:
    kind: bug
    reason: A repeated axis, or a tensor with none, reaches pocketfft, whose exception nothing catches.
    source: (rule) A call must end with a result or an error. torch refuses a repeated axis, and NumPy transforms it twice.
    ops: [fftn, ifftn, rfftn, irfftn]
    devices: cpu
    checks: errors
    symptom: crash
    message: [axis specified repeatedly, ndim must be >= 1]
    also:
      - {modes: compiled, symptom: crash, rank: [0, 0], message: "std::exception"}  # to_static loses its words
  fftfreq-takes-a-negative-length:
    kind: bug
    reason: Only an n of 0 is refused, and a negative one gives no frequencies.
    source: (rule) An invalid call must raise, as it does in the fftfreq of NumPy and torch.
    ops: [fftfreq, rfftfreq]
    symptom: missing-error
    message: n may not be negative
  stft-checks-the-length-before-it-pads:
    kind: bug
    reason: A signal that is shorter than a frame is refused, even if `center` pads it to a whole one.
    source: (rule) The spec pads first, as torch.stft does.
    ops: stft
    symptom: unexpected-error
    args: {center: true}
    message: n_fft should be in (0, seq_length
  fftfreq-takes-a-fractional-length:
    kind: bug
    reason: The count of samples is only computed with, so 2.5 is accepted.
    source: (rule) The Array API's n is an integer, and NumPy and torch refuse any other.
    ops: rfftfreq
    symptom: missing-error
    message: n must be an integer
