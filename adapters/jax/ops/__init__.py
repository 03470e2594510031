"""The bindings, by family.

Those of many primitives run under `jax.jit` in every mode, as `jax.numpy`'s own functions do: a shape then costs one
compilation, not one for each primitive.
"""
