op: stft
summary: The Fourier transform of each frame of n_fft samples, for frames that start hop_length apart.
semantics: >-
  x is a signal or a batch of them, and the result has the axes (batch, term, frame). With `center`, x is first padded
  by n_fft // 2 at both ends, by `pad_mode`. Each frame is multiplied by `window`, by default ones, whose win_length
  numbers lie in the middle of the frame, among zeros. `normalized` divides by sqrt(n_fft), and `onesided` keeps the first
  n_fft // 2 + 1 terms. By default hop_length is n_fft // 4, and win_length is n_fft.
reference: spectrogram.stft
derivative: fft.stft
generator: fft.stft
args:
  x: {kind: tensor, rank: [1, 2]}
  n_fft: {kind: value}
  hop_length: {kind: value, default: null}
  win_length: {kind: value, default: null}
  window: {kind: tensor, rank: 1, optional: true}
  center: {kind: flag, default: true}
  pad_mode: {kind: choice, among: [reflect, constant], default: reflect, invalid: {unknown: sideways}}
  normalized: {kind: flag, default: false}
  onesided: {kind: flag, default: true}
dtypes: {supported: floating}
result: complex
accuracy:
  kind: accumulated
  reason: Each product of a sample and the window may be stored in the dtype.
gradient: [x, window]
cases:
  frames-are-columns:
    args: {x: [1, 2, 3, 4, 5, 7], n_fft: 4, hop_length: 2, center: false}
    expect: {values: [[10, 19], [-2+2j, -2+3j], [-2, -3]]}
  short-window-on-a-reflection:
    args: {x: [1, 2, 3, 4], n_fft: 4, hop_length: 4, win_length: 2, window: [1, 10]}
    expect: {values: [[12, 34], [-10-2j, -30-4j], [8, 26]]}
  window-longer-than-a-frame:
    args: {x: {shape: [8]}, n_fft: 4, win_length: 5}
    raises: value
