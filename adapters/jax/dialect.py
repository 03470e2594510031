"""How JAX names its API."""

from collections.abc import Iterable

from opconform.dialect import Dialect


class JaxDialect(Dialect):
    packages = ("jax", "jaxlib")

    def public_names(self, value: object) -> Iterable[str]:
        return (f"{module}.{getattr(value, '__name__', '')}" for module in ("jax.numpy", "jax.nn"))

    def module_to_import(self, dotted: str) -> str:
        return "jax.numpy" if dotted.startswith("jax.numpy.") else super().module_to_import(dotted)
