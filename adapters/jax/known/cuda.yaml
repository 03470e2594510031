entries:
  gpu-division-is-approximate:
    kind: bug
    reason: >-
      XLA divides with an instruction that is good to 2 ulp, so that x / x need not be 1. This entry has not been run on
      hardware.
    source: (report) https://github.com/openxla/xla/issues/37181 reports that 3163.328613 over itself is 0.99999994.
    ops: divide
    dtypes: [float16, bfloat16, float32]
    devices: cuda
    symptom: precision
    max_ulp: 2
