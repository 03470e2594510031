# The size of each vocabulary is the network's. There are few rows, and a long table of embeddings is narrow.
tables:
  - ops:
      softmax: vocabularies.along_it
      log_softmax: vocabularies.along_it
      logsumexp: vocabularies.along_it
      argmax: vocabularies.along_it
      max_with_index: vocabularies.along_it
      cumulative_sum: vocabularies.along_it
      sort: vocabularies.descending
      top_k: vocabularies.top_k
      cross_entropy: vocabularies.cross_entropy
      nll_loss: vocabularies.nll_loss
      embedding: vocabularies.embedding
    calls:
      llama-2: {size: 32000, k: 40, reduction: sum, only: [softmax, log_softmax, argmax, top_k, cross_entropy], gradients: true}
      gpt-2-vocabulary: {size: 50257, k: 50, only: [softmax, log_softmax, top_k, cross_entropy]}
      mistral-nemo: {size: 131072, rows: 1, k: 1, only: [softmax, argmax, top_k, cross_entropy]}
      qwen2: {size: 151936, k: 20, reduction: none}
      xlm-roberta: {size: 250002, rows: 1, k: 5, only: [softmax, log_softmax, argmax, top_k, cross_entropy]}
      gemma-3: {size: 262144, rows: 1, k: 64, width: 2, only: [softmax, argmax, top_k, cross_entropy, embedding]}
      # Short ones, with many rows or wide ones
      bert-positions: {size: 512, width: 768, only: embedding, gradients: true}
      mixtral-experts: {size: 8, rows: 1024, k: 2, only: [softmax, top_k]}
      deepseek-v3-experts: {size: 256, rows: 128, k: 8, only: [softmax, top_k]}
      gpt-2-scores: {size: 1024, rows: 128, only: softmax, gradients: true}
      imagenet: {size: 1000, rows: 64, k: 5, only: [log_softmax, argmax, top_k, cross_entropy, nll_loss]}

  - ops: {embedding_bag: vocabularies.embedding_bag}
    calls:
      dlrm: {size: 1024, width: 128, bags: 16, length: 20, mode: sum, gradients: true}
      fasttext: {size: 1024, width: 100, bags: 8, length: 64, mode: mean}

  - ops: {index_add: vocabularies.index_add}
    calls:
      mixtral-combine: {tokens: 16, width: 4096, count: 4, gradients: true}
