"""What all kinds share."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from opconform.arguments import Args
from opconform.draw import Draw
from opconform.dtypes import Shape
from opconform.spec.literals import Names, Plain, plain
from opconform.yamlfile import Model

Breaks = Iterator[tuple[str, Any]]
Ranks = Annotated[
    tuple[int, int],
    BeforeValidator(
        lambda rank: (rank, rank) if isinstance(rank, int) else rank, json_schema_input_type=int | list[int]
    ),
]


@dataclass
class PartialCall:
    """The arguments drawn so far, and the lengths that their shapes have named."""

    draw: Draw
    args: Args = field(default_factory=dict)
    lengths: dict[str, Shape] = field(default_factory=dict)
    has_main_shape: bool = False

    def main_shape(self, ranks: tuple[int, int], most: int) -> Shape:
        self.has_main_shape = True
        return self.draw.shape(ranks, most)


def shape_of(value: Any) -> Shape:
    """Of a tensor, or of the first in a list."""
    return tuple((value[0] if isinstance(value, list) else value).shape)


class Kind(Model):
    default: Plain = None
    """What a declared case that leaves the argument out passes."""
    forms: tuple[Literal["list", "tuple", "tensor", "scalar"], ...] = ()
    """The ways in which a caller may pass it."""
    invalid: dict[str, Plain] = Field(default={})
    """Named values that make a call invalid."""
    keyword: bool | str = False
    """Sent by name, and only where it is not the default. As text, the generator of the calls that give it."""
    updates: Names = ()
    """Of a keyword: the tensors that a call which gives it updates. Their new values are the last outputs."""
    reference: str | None = None
    """For a keyword: the reference of the calls that give it, in place of the spec's."""
    derivative: str | None = None
    """And the formula of their backward pass."""

    @property
    def has_default(self) -> bool:
        return "default" in self.model_fields_set or getattr(self, "optional", False)

    @property
    def takes_tensors(self) -> bool:
        """One, or a list of them."""
        return False

    def draw(self, name: str, call: PartialCall) -> Any:
        raise ValueError(f"'{name}' must come from the spec's generator")

    def parse(self, written: Any, dtype: str) -> Any:
        """The argument that a declared case means."""
        return plain(written)

    def breaks(self, value: Any, args: Args) -> Breaks:
        yield from ()
