from typing import Any

import jax.numpy as jnp

from opconform import composed, native


def pad(x: Any, pads: Any, mode: str, value: Any) -> Any:
    return jnp.pad(x, pads, constant_values=value) if mode == "constant" else jnp.pad(x, pads, mode)


OPS = {
    "pad": native(pad),
    "zeropad2d": composed(lambda x, padding: jnp.pad(x, [*[(0, 0)] * (x.ndim - 2), padding[2:], padding[:2]])),
    "tt_pad": composed(lambda x, scale: (jnp.pad(x, ((0, -len(x) % scale), (0, 0))), jnp.array([len(x)]))),
}
