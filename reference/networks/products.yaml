# The lengths are the rows, the inner length and the columns. The inner length is the network's, and columns are fewer.
tables:
  - ops: {matmul: products.matmul, linear: products.linear, addmm: products.addmm, einsum: products.einsum}
    calls:
      # One row
      llama-2-7b-one-token: {lengths: [1, 4096, 128], only: [matmul, linear, addmm]}
      llama-2-7b-down-one-token: {lengths: [1, 11008, 32], only: [matmul, linear]}
      gpt-2-one-token: {lengths: [1, 768, 768], bias: true, only: [matmul, linear]}
      # A few rows
      qwen2-7b-two-tokens: {lengths: [2, 3584, 64], bias: true, only: [matmul, linear]}
      gemma-2b-four-tokens: {lengths: [4, 2048, 128], only: [matmul, linear], layout: transposed}
      gpt-2-xl-eight-tokens: {lengths: [8, 1600, 192], bias: true, only: [matmul, linear, addmm], gradients: true}
      llama-3-8b-sixteen-tokens: {lengths: [16, 4096, 64], only: [matmul, linear]}
      # Whole tiles
      bert-base: {lengths: [128, 768, 256], bias: true, only: [matmul, linear, addmm], gradients: true, layout: transposed}
      transformer-base: {lengths: [512, 512, 512], only: [matmul, linear]}
      vit-base: {lengths: [197, 768, 128], bias: true, only: [matmul, linear]}
      resnet-18-classifier: {lengths: [32, 512, 1000], bias: true, only: [linear, addmm]}
      lora-up: {lengths: [32, 16, 4096], only: [matmul, linear]}
      # So few tiles, for so long a sum, that a kernel splits the sum
      mixtral-router: {lengths: [64, 4096, 8], only: [matmul, linear]}
      llama-3-8b-down: {lengths: [16, 14336, 32], only: [matmul, linear, addmm], layout: transposed}
      llama-3-70b-down: {lengths: [8, 28672, 16], only: [matmul, linear]}
      lora-weight-gradient: {lengths: [64, 8192, 64], only: [matmul]}
      # More columns than 16 bits count. Here alone the inner length is cut.
      llama-3-head: {lengths: [2, 8, 128256], only: [linear]}
      # Batches
      bert-base-scores: {lengths: [128, 64, 128], batch: [2, 3], only: [matmul, einsum], gradients: true}
      llama-2-7b-decode-scores: {lengths: [1, 128, 1024], batch: [1, 4], only: [matmul, einsum]}
      alphafold-points: {lengths: [3, 3, 1], batch: [257, 256], only: [matmul, einsum]}  # past a grid's 65,535
      alphafold-frames: {lengths: [3, 3, 3], batch: [65600], only: [matmul]}
