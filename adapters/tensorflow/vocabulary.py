"""What the bindings of several families share."""

from typing import Any

import tensorflow as tf


def widened(x: Any) -> Any:
    """In float32 at least, for a composition that stands for one fused kernel."""
    return x if x.dtype == tf.float64 else tf.cast(x, tf.float32)
