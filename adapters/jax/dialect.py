"""How JAX names its API."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import Any

import jax

from opconform.dialect import Dialect, NotInFloat64


class JaxDialect(Dialect):
    packages = ("jax", "jaxlib")

    def require_float64(self, function: Callable[..., Sequence[Any]], *inputs: Any) -> None:
        """JAX has no way to widen a cast, so a function with one is refused."""
        with suppress(TypeError, IndexError):  # its steps depend on its values, so it cannot be traced
            if re.search(r":(f32|c64)\[", str(jax.make_jaxpr(function)(*inputs))):
                raise NotInFloat64("a step is in float32; cast to jnp.promote_types(x.dtype, jnp.float32) instead")

    def public_names(self, value: object) -> Iterable[str]:
        namesake = str(getattr(value, "__module__", "")).replace("._src.", ".")
        return (f"{module}.{getattr(value, '__name__', '')}" for module in ("jax.numpy", "jax.nn", namesake))

    def module_to_import(self, dotted: str) -> str:
        return "jax.numpy" if dotted.startswith("jax.numpy.") else super().module_to_import(dotted)
