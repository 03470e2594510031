from typing import Any

import jax
import jax.numpy as jnp

from opconform import composed, native


@jax.jit
def lerp(x: Any, y: Any, weight: Any) -> Any:
    return x + weight * (y - x)


OPS = {
    "add": native(lambda x, y, x_dtype=None: jnp.add(x, y), operator=lambda x, y, x_dtype=None: x + y),
    "subtract": native("jax.numpy.subtract", operator=lambda x, y: x - y),
    "multiply": native(lambda x, y, x_dtype=None: jnp.multiply(x, y), operator=lambda x, y, x_dtype=None: x * y),
    "divide": native("jax.numpy.divide", operator=lambda x, y: x / y),
    "floor_divide": native("jax.numpy.floor_divide", operator=lambda x, y: x // y),
    "remainder": native("jax.numpy.remainder", operator=lambda x, y: x % y),
    "fmod": native("jax.numpy.fmod"),
    "pow": native("jax.numpy.pow", operator=lambda x, y: x**y),
    "maximum": native("jax.numpy.maximum"),
    "minimum": native("jax.numpy.minimum"),
    "atan2": native("jax.numpy.atan2"),
    "hypot": native("jax.numpy.hypot"),
    "copysign": native("jax.numpy.copysign"),
    "logaddexp": native("jax.numpy.logaddexp"),
    "nextafter": native("jax.numpy.nextafter"),
    "xlogy": native("jax.scipy.special.xlogy"),
    "clip": native("jax.numpy.clip", method=".clip"),
    "lerp": composed(lerp),
    "promotion": native(lambda x, y, _: x + y, reflected=lambda x, y, _: y + x),
    "fmax": native("jax.numpy.fmax"),
    "fmin": native("jax.numpy.fmin"),
    "heaviside": native("jax.numpy.heaviside"),
    "ldexp": native("jax.numpy.ldexp"),
    "gcd": native("jax.numpy.gcd"),
}
