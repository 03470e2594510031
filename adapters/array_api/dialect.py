"""How a script names a library that is known only when the run starts."""

from opconform.dialect import Dialect


class ArrayApiDialect(Dialect):
    def __init__(self, module: str, place: int | None) -> None:
        device = "" if place is None else f'"device": xp.__array_namespace_info__().devices()[{place}]'
        self.prelude = (f"import {module} as xp", f"on_device = {{{device}}}")
