semantics: Bin i of n runs from floor(i * length / n) to ceil((i + 1) * length / n), so bins may overlap.
args:
  x: {kind: tensor}
dtypes: {supported: floating}
accuracy: {kind: accumulated, reason: A 16-bit sum may be rounded before it is divided.}
gradient: [x]
derivative: resampling.adaptive_avg_pool
