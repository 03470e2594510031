# The normalised lengths and the channels are the network's. There are fewer tokens, and images are smaller.
tables:
  - ops: {layer_norm: layers.layer_norm}
    calls:
      swin: {x: [1, 784, 96]}
      bert-base: {x: [2, 64, 768], eps: 1.0e-12, gradients: true}
      vit-large: {x: [1, 65, 1024], eps: 1.0e-6}
      dit-xl: {x: [1, 32, 1152], weight: false, bias: false, eps: 1.0e-6}
      gpt-2-xl: {x: [1, 32, 1600]}
      gpt-j: {x: [1, 16, 4096], gradients: true}
      mpt-7b: {x: [1, 16, 4096], bias: false}
      falcon-40b-decode: {x: [1, 1, 8192]}
      gpt-3-175b: {x: [1, 8, 12288]}

  - ops: {rms_norm: layers.rms_norm}
    calls:
      qwen3-heads: {x: [1, 32, 16, 128], eps: 1.0e-6}
      llama-3.2-1b: {x: [2, 16, 2048]}
      qwen2-7b: {x: [1, 16, 3584], eps: 1.0e-6}
      llama-3-8b: {x: [1, 32, 4096], gradients: true}
      llama-2-13b: {x: [1, 8, 5120]}
      deepseek-v3: {x: [1, 8, 7168], eps: 1.0e-6}
      llama-3-70b-decode: {x: [1, 1, 8192]}
      llama-3.1-405b: {x: [1, 4, 16384], gradients: true}

  - ops: {group_norm: layers.group_norm}
    calls:
      stable-diffusion-unet: {x: [2, 320, 16, 16], groups: 32, gradients: true, layout: channels-last}
      stable-diffusion-vae: {x: [1, 128, 32, 32], groups: 32, eps: 1.0e-6, layout: channels-last}

  - ops: {instance_norm: layers.instance_norm}
    calls:
      cyclegan: {x: [1, 256, 16, 16], affine: false, layout: channels-last}
      nnu-net: {x: [2, 32, 8, 8, 8], gradients: true, layout: channels-last}

  - ops: {normalize: layers.written}
    calls:
      clip: {x: [64, 512], gradients: true}
      e5-mistral: {x: [8, 4096]}

  - ops: {cosine_similarity: layers.written}
    calls:
      simcse: {x: [16, 1, 768], y: [1, 16, 768], axis: -1, gradients: true}

  - ops: {prelu: layers.prelu}
    calls:
      arcface: {x: [2, 64, 14, 14], gradients: true, layout: channels-last}

  - ops: {lstm_cell: layers.lstm_cell}
    calls:
      rnn-t-decode: {batch: 1, features: 320, hidden: 320}
      silero-vad: {batch: 16, features: 128, hidden: 128, gradients: true}

  - ops: {gru_cell: layers.gru_cell}
    calls:
      tacotron-attention: {batch: 16, features: 128, hidden: 256}
      tacotron-encoder: {batch: 16, features: 128, hidden: 128, gradients: true}

  - ops: {batch_norm: layers.batch_norm}
    calls:
      resnet-training: {x: [8, 64, 14, 14], training: true, gradients: true, layout: channels-last}
      resnet-last-training: {x: [2, 2048, 4, 4], training: true, layout: channels-last}
      resnet-inference: {x: [1, 256, 14, 14], training: false, layout: channels-last}
      mobilenet-inference: {x: [2, 24, 28, 28], training: false, layout: channels-last}

  - ops: {gelu: layers.written}
    calls:
      bert-base: {x: [1, 48, 3072]}
      gemma-2b: {x: [1, 16, 16384], approximate: true}

  - ops: {silu: layers.written}
    calls:
      llama-2-7b: {x: [1, 16, 11008]}

  - ops: {add: layers.written, multiply: layers.written}
    calls:
      llama-2-7b-residual: {x: [1, 64, 4096], y: [1, 64, 4096]}
      bert-base-bias: {x: [2, 64, 768], y: [768]}
