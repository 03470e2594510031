"""How TensorFlow names its API: what is public is defined under private names."""

from collections.abc import Iterable
from types import ModuleType

from opconform.dialect import Dialect


class TensorFlowDialect(Dialect):
    packages = ("tensorflow",)

    def public_names(self, value: object) -> Iterable[str]:
        return (f"tensorflow.{alias}" for alias in getattr(value, "_tf_api_names", ()))

    def name_of_module(self, module: ModuleType) -> str:
        return module.__name__.replace("._api.v2", "")
