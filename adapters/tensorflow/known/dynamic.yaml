entries:
  grappler-divides-by-the-reciprocal:
    kind: bug
    reason: The graph optimiser turns a division by a constant into a product with its reciprocal, which rounds twice.
    source: (rule) The Array API's section on accuracy demands that divide return the nearest representable value.
    ops: divide
    modes: dynamic
    symptom: precision
    form: scalar
    max_ulp: 2
