"""What the bindings of several families share."""

from typing import Any

import jax.numpy as jnp


def widened(x: Any) -> Any:
    """In float32 at least, for a composition that stands for one fused kernel."""
    return x.astype(jnp.promote_types(x.dtype, jnp.float32))
