# Widths, states, groups and vocabularies are the network's. There are fewer tokens, heads, channels and columns.
tables:
  - ops: {glu: language.alone}
    calls:
      conformer: {x: [2, 1024, 50], axis: 1, gradients: true}
      wav2vec2-bert: {x: [1, 48, 2048]}

  - ops: {swiglu: language.gated}
    calls:
      llama-2-7b: {shape: [1, 8, 11008], gradients: true}
      llama-3-70b-decode: {shape: [2, 28672]}

  - ops: {geglu: language.gated}
    calls:
      gemma-2b: {shape: [1, 4, 16384], approximate: true, gradients: true}
      modernbert: {shape: [2, 32, 1152]}

  - ops: {add_rms_norm: language.residual}
    calls:
      qwen2-7b: {x: [16, 3584], eps: 1.0e-6}
      llama-3-8b: {x: [1, 16, 4096], gradients: true}
      deepseek-v3: {x: [8, 7168], eps: 1.0e-6}
      llama-3.1-405b-decode: {x: [1, 16384]}

  - ops: {variable_length_attention: language.packed}
    calls:
      bert-base: {width: 64, heads: [2, 2], keys: [129, 1, 0, 64, 200], is_causal: false}
      llama-3.2-1b: {width: 64, heads: [4, 1], keys: [65, 0, 130, 1], gradients: true}
      phi-3-mini: {width: 96, heads: [1, 1], keys: [127, 257]}
      llama-3-8b: {width: 128, heads: [2, 1], keys: [1, 300, 128, 0, 17], gradients: true}
      llama-3-8b-chunked: {width: 128, heads: [8, 2], keys: [1030, 77, 256, 40], queries: [1, 33, 64, 0]}
      mistral-7b-sliding: {width: 128, heads: [2, 1], keys: [127, 400, 129], queries: [127, 150, 1], window: 128}
      modernbert-local: {width: 64, heads: [1, 1], keys: [260, 66, 3], is_causal: false, window: 65, gradients: true}
      gemma-2-9b: {width: 256, heads: [2, 1], keys: [200, 31], window: 96, soft_cap: 50.0}

  - ops: {paged_attention: language.paged}
    calls:
      qwen2.5-0.5b: {width: 64, heads: [14, 2], lengths: [513, 1, 0, 16, 1024], shares: true}
      gpt-oss-sliding: {width: 64, heads: [8, 1], lengths: [127, 128, 129, 700], window: 128}
      phi-3-mini: {width: 96, heads: [2, 2], lengths: [33, 512, 31], page_size: 32, garbage: large}
      llama-2-7b-long: {width: 128, heads: [1, 1], lengths: [8193]}
      llama-3-8b: {width: 128, heads: [8, 2], lengths: [1100, 17, 255], shares: true}
      llama-3-8b-draft: {width: 128, heads: [4, 1], lengths: [258, 4, 770], queries: 4, page_size: 256}
      gemma-2-9b: {width: 256, heads: [2, 1], lengths: [600, 65], page_size: 64, window: 256, soft_cap: 50.0}
      tightly-capped: {width: 128, heads: [4, 1], lengths: [300, 15], soft_cap: 2.0}  # no network's

  - ops: {kv_cache_update: language.written}
    calls:
      llama-3-8b-prefill: {tokens: 130, heads: 8, width: 128}
      gemma-2b-decode: {tokens: 8, heads: 1, width: 256, page_size: 256, padded: false}
      many-pages: {tokens: 64, heads: 1, width: 8, pages: 4100, padded: false}  # more slots than 16 bits count

  - ops: {top_p_filter: language.nucleus}
    calls:
      llama-2: {rows: 3, tokens: 32000}
      qwen2: {rows: 2, tokens: 151936}

  - ops: {moe_routing: language.router}
    calls:
      mixtral: {tokens: 257, experts: 8, k: 2, renormalize: true, gradients: true}
      qwen1.5-moe: {tokens: 64, experts: 60, k: 4}
      qwen3-moe: {tokens: 64, experts: 128, k: 8, renormalize: true}
      deepseek-v3: {tokens: 64, experts: 256, k: 8, scoring: sigmoid, bias: true, renormalize: true, gradients: true}
      kimi-k2: {tokens: 16, experts: 384, k: 8, scoring: sigmoid, bias: true, renormalize: true}

  - ops: {grouped_matmul: language.grouped}
    calls:
      mixtral-decode: {sizes: [0, 1, 0, 0, 2, 1, 0, 0], inner: 4096, columns: 16}
      qwen3-moe-down: {sizes: [129, 0, 128, 1, 63], inner: 768, columns: 64, gradients: true}
      deepseek-v3-down: {sizes: [16, 0, 40], inner: 2048, columns: 128, spare: 8, layout: transposed}

  # Here the width is cut where the vocabulary is whole, and the other way round.
  - ops: {linear_cross_entropy: language.head}
    calls:
      llama-2: {tokens: 8, width: 16, classes: 32000, gradients: true}
      qwen2: {tokens: 3, width: 8, classes: 151936, reduction: none}
      llama-3-8b: {tokens: 33, width: 4096, classes: 128, reduction: none}
      bert-base: {tokens: 130, width: 768, classes: 256, bias: true, reduction: sum, gradients: true}

  - ops: {causal_conv1d: language.convolved}
    calls:
      mamba: {x: [1, 64, 2056], activation: silu, gradients: true}
      mamba-2-continued: {x: [2, 256, 130], state: true, activation: silu, layout: channels-last}
      mamba-decode: {x: [4, 5120, 1], state: true, activation: silu}
      lfm2: {x: [1, 128, 512], taps: 3, bias: false, state: true}

  - ops: {selective_scan: language.scanned}
    calls:
      mamba: {x: [1, 8, 520], states: 16, gradients: true}
      mamba-long: {x: [1, 2, 4100], states: 16, slow: true, gradients: true}
      mamba-decode: {x: [2, 1536, 1], states: 16, given: [d, gate, delta_bias, initial_state]}
      mamba-2-continued: {x: [1, 4, 300], states: 128, groups: 2, given: [d, delta_bias, initial_state], slow: true}

  # The lengths are the rows, the inner length and the columns.
  - ops: {int8_matmul: language.integers}
    calls:
      bert-base: {lengths: [128, 768, 256], layout: transposed}
      llama-2-7b-one-token: {lengths: [1, 4096, 128], large: true}
      llama-3-8b-down: {lengths: [32, 14336, 32], large: true}

  - ops: {scaled_matmul: language.scaled}
    calls:
      llama-3-8b-one-token: {lengths: [1, 4096, 64], per_row: true}
      qwen2-7b: {lengths: [16, 3584, 64], per_row: true, powers: false, bias: true}
      llama-3.2-1b: {lengths: [128, 2048, 128], layout: transposed}
      llama-3-8b-down: {lengths: [16, 14336, 16], dtype: float32}

  - ops: {int4_weight_matmul: language.weighted}
    calls:
      llama-2-7b-one-token: {lengths: [1, 4096, 128], group_size: 128}
      llama-2-7b-down: {lengths: [16, 11008, 32], group_size: 128, zero_points: true}
      llama-3.2-1b: {lengths: [64, 2048, 64], group_size: 32, zero_points: true}

  - ops: {quantize_mx: language.alone}
    calls:
      gpt-oss: {x: [32, 2880], dtype: float4_e2m1fn}
      llama-3-8b: {x: [128, 4096], dtype: float8_e4m3fn, rounding: ceil}

  - ops: {mx_matmul: language.microscaled}
    calls:
      gpt-oss: {lengths: [4, 2880, 64]}
      llama-3.2-1b: {lengths: [128, 2048, 128], dtype: bfloat16}
