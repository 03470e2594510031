# The frames are the network's. The signals are shorter.
tables:
  - ops: {stft: audio.spectrogram}
    calls:
      whisper: {samples: 8000, n_fft: 400, hop_length: 160}
      hifi-gan: {samples: 8192, n_fft: 1024, hop_length: 256, center: false, gradients: true}
      conformer: {samples: 4000, n_fft: 512, hop_length: 160, win_length: 400}
