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
  attention-takes-unknown-counts-of-heads-for-equal:
    kind: bug
    reason: Keras repeats the heads of key and value only if it sees, while it is traced, that the query has more.
    source: (rule) A compiled function must compute what the function does. The same call is right in the eager mode.
    ops: scaled_dot_product_attention
    modes: dynamic
    symptom: unexpected-error
    message: at axis 2 of the input shaped
