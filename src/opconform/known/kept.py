"""The case that a known bug keeps."""

from typing import Annotated, Any

from pydantic import AfterValidator, Field

from opconform.results.records import CellKey, Level
from opconform.yamlfile import Model


def _case_id(text: str) -> str:
    if len(parts := text.split("/", 4)) < 5 or not all(parts):
        raise ValueError("a case's id is OP/CHECK/DTYPE/MODE/NAME")
    return text


class KeptCase(Model):
    """It runs in its cell whenever the cell's own cases have not shown the bug."""

    case: Annotated[str, AfterValidator(_case_id)]
    """Its id."""
    call: dict[str, Any] = Field(default={})
    """The case written out whole. Without this it is made again from its id, `level` and `seed`."""
    level: Level = "standard"
    seed: int = 0
    outline: str = ""
    """A hash of the shapes and attributes that the id stood for."""

    @property
    def key(self) -> CellKey:
        op, check, dtype, mode, _ = self.case.split("/", 4)
        return op, check, dtype, mode

    @property
    def name(self) -> str:
        return self.case.split("/", 4)[4]
