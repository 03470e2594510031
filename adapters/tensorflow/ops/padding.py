from typing import Any

import tensorflow as tf

from opconform import Unsupported, composed, native


def pad(x: Any, pads: Any, mode: str, value: Any) -> Any:
    if mode not in ("constant", "reflect"):
        raise Unsupported(f"tf.pad has no {mode} mode")
    return tf.pad(x, pads, mode, value)


def tt_pad(x: Any, scale: int) -> Any:
    rows = x.shape[0]
    return tf.pad(x, ((0, -rows % scale), (0, 0))), tf.shape(x, tf.int64)[:1]


OPS = {
    "pad": native(pad),
    "zeropad2d": composed(lambda x, padding: tf.pad(x, [*[(0, 0)] * (x.shape.rank - 2), padding[2:], padding[:2]])),
    "tt_pad": composed(tt_pad),
}
