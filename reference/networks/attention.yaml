# The width of a head, and how many heads share a key, are the network's. There are fewer heads and positions.
tables:
  - ops: {scaled_dot_product_attention: attention.attention}
    calls:
      # Encoders and cross-attention
      minilm: {width: 32, heads: [2, 2], keys: 256, batch: 2, mask: padding}
      swin-windows: {width: 32, heads: [3, 3], keys: 49, batch: 8, mask: bias}
      detr-cross: {width: 32, heads: [2, 2], queries: 100, keys: 850}
      stable-diffusion-40: {width: 40, heads: [1, 1], queries: 128, keys: 4096}
      bert-base: {width: 64, heads: [2, 2], keys: 384, mask: padding}
      vit-base: {width: 64, heads: [2, 2], keys: 197, gradients: true}
      t5: {width: 64, heads: [2, 2], keys: 256, mask: bias, scale: 1.0}
      whisper-cross: {width: 64, heads: [2, 2], queries: 64, keys: 1500}
      dit-xl: {width: 72, heads: [2, 2], keys: 256}
      stable-diffusion-80-cross: {width: 80, heads: [2, 2], queries: 1024, keys: 77}
      mpt-30b: {width: 112, heads: [2, 2], keys: 192, mask: bias}
      flux: {width: 128, heads: [1, 1], keys: 512}
      stable-diffusion-160: {width: 160, heads: [2, 2], keys: 256}
      paligemma-prefix: {width: 256, heads: [2, 1], keys: 264}
      # Causal
      pythia-14m: {width: 32, heads: [2, 2], keys: 384, mask: causal}
      gpt-2: {width: 64, heads: [1, 1], keys: 1024, mask: causal}
      gpt-2-batch: {width: 64, heads: [2, 2], keys: 200, batch: 2, mask: causal}
      phi-2: {width: 80, heads: [2, 2], keys: 257, mask: causal}
      phi-3-mini: {width: 96, heads: [2, 2], keys: 320, mask: causal}
      llama-2-7b: {width: 128, heads: [1, 1], keys: 1100, mask: causal}
      deepseek-v3: {width: 192, value_width: 128, heads: [2, 2], keys: 256, mask: causal}
      gpt-j: {width: 256, heads: [1, 1], keys: 384, mask: causal, gradients: true}
      # Grouped and multi-query heads
      llama-3.2-1b: {width: 64, heads: [8, 2], keys: 256, mask: causal, gradients: true}
      gpt-oss-window: {width: 64, heads: [16, 2], queries: 32, keys: 384, mask: past, window: 128}
      falcon-7b: {width: 64, heads: [3, 1], keys: 272, mask: causal}
      llama-3-8b: {width: 128, heads: [8, 2], keys: 272, mask: causal}
      starcoder: {width: 128, heads: [2, 1], keys: 256, mask: causal, gradients: true}
      stablelm-2-12b: {width: 160, heads: [8, 2], keys: 136, mask: causal}
      nemotron-4-340b: {width: 192, heads: [12, 1], keys: 144, mask: causal}
      grouped-32: {width: 32, heads: [4, 2], keys: 256, mask: causal}  # these two are no network's, and fill gaps
      grouped-96: {width: 96, heads: [4, 2], keys: 192}
      gemma-2-9b: {width: 256, heads: [4, 2], keys: 256, mask: causal}
      # A sliding window, which is shorter than the network's but for gpt-oss, and a soft cap
      gpt-oss-sliding: {width: 64, heads: [2, 1], keys: 400, mask: causal, window: 128, gradients: true}
      mistral-7b-sliding: {width: 128, heads: [2, 1], keys: 520, mask: causal, window: 256}
      modernbert-local: {width: 64, heads: [1, 1], keys: 320, window: 65}
      gemma-2-9b-capped: {width: 256, heads: [2, 1], keys: 264, mask: causal, window: 192, soft_cap: 50.0}
      tightly-capped: {width: 128, heads: [2, 1], keys: 136, mask: causal, soft_cap: 2.0, gradients: true}  # no network's
      # One query, or a few, against a long cache
      gpt-2-decode: {width: 64, heads: [2, 2], queries: 1, keys: 1023, batch: 2}
      qwen2.5-0.5b-decode: {width: 64, heads: [14, 2], queries: 1, keys: 2048}
      h2o-danube-decode: {width: 80, heads: [8, 2], queries: 1, keys: 1025}
      llama-2-7b-decode: {width: 128, heads: [1, 1], queries: 1, keys: 8192}
      llama-3-8b-decode: {width: 128, heads: [8, 2], queries: 1, keys: 4099}
      llama-3-70b-padded-decode: {width: 128, heads: [16, 2], queries: 1, keys: 768, batch: 2, mask: padding}
      mistral-7b-draft: {width: 128, heads: [8, 2], queries: 4, keys: 1028, mask: past}
      gemma-2b-decode: {width: 256, heads: [4, 1], queries: 1, keys: 2304}
      pythia-14m-decode: {width: 32, heads: [4, 4], queries: 1, keys: 2047}

  - ops: {rotary_embedding: attention.rotary}
    calls:
      llama-3-8b: {x: [1, 4, 256, 128], pairs: 64, base: 500000}
      llama-3.2-1b-decode: {x: [8, 32, 1, 64], pairs: 32, base: 500000, first: 8191}
      phi-2: {x: [1, 4, 128, 80], pairs: 16}
      gpt-j: {x: [1, 2, 128, 256], pairs: 32, interleaved: true}
      gemma-2b: {x: [1, 2, 128, 256], pairs: 128}
