# The classes and the channels are the network's. Batches, images and recordings are smaller.
tables:
  - ops: {l1_loss: losses.of_differences, smooth_l1_loss: losses.of_differences, huber_loss: losses.of_differences}
    calls:
      edsr-images: {shape: [2, 3, 64, 64], only: l1_loss, gradients: true}
      faster-r-cnn-boxes: {shape: [512, 4], reduction: sum, beta: 0.11, only: smooth_l1_loss, gradients: true}
      dqn-values: {shape: [32, 1], only: huber_loss, gradients: true}

  - ops: {kl_div: losses.distillation}
    calls:
      distilbert: {shape: [2, 30522], log_target: false, gradients: true}
      llama-2-distilled: {shape: [2, 32000], log_target: true}

  - ops: {binary_cross_entropy: losses.of_probabilities}
    calls:
      u2-net-masks: {shape: [2, 1, 64, 64], gradients: true}

  - ops: {ctc_loss: losses.transcription}
    calls:
      wav2vec-2: {frames: 96, batch: 2, classes: 32, labels: 24, gradients: true}
