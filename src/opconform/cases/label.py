"""What a case is, in typed fields. Its name is rendered from them, and is never read back."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

Source = Literal["declared", "swept", "derived", "searched", "saved", "traced"]


@dataclass(frozen=True)
class Variant:
    """One change to another case: an argument broken, a layout, a form, other indices or seeds, and so on."""

    kind: Literal["broken", "layout", "form", "indices", "part", "seeds", "batch", "scene"]
    how: str  # such as `too-large`, `transposed`, `scalar` or `defined`
    argument: str = ""  # none if it is of the whole call
    value: str = ""  # of a scalar, or the detail of a derived call's change

    def name_after(self, base: str) -> str:
        if self.kind == "broken":
            return f"{self.words}-on-{base}"
        return f"{base}-{self.words}"

    @property
    def words(self) -> str:
        parts = (self.argument, "as" if self.kind == "form" and self.argument else "", self.how)
        return "-".join(filter(None, parts)) + (f"={self.value}" if self.value else "")


@dataclass(frozen=True)
class Label:
    source: Source
    stem: str  # the name of the shape, or that which the spec gives the case
    shape_class: str = ""
    data_class: str = ""  # none where the spec writes the case out
    names_data: bool = False  # a shape that gets only ordinary data goes by its stem alone
    round: int = 0  # of the same class of data in the same shape
    variants: tuple[Variant, ...] = ()  # in the order in which they were applied

    @cached_property
    def name(self) -> str:
        """The last part of the case's id. It holds the name of each case that this one is a variant of."""
        name = self.stem + (f"-{self.data_class}" if self.names_data else "")
        name += f"-{self.round + 1}" if self.round else ""
        for variant in self.variants:
            name = variant.name_after(name)
        return name

    def varied(self, variant: Variant) -> "Label":
        return replace(self, variants=(*self.variants, variant))

    @property
    def broken(self) -> Variant | None:
        """The last break, if the case was made invalid from another."""
        return next((variant for variant in reversed(self.variants) if variant.kind == "broken"), None)

    @property
    def flaw(self) -> str:
        """What invalid calls share if they break one rule, such as `axis-too-large`. Any other goes by its name."""
        return replace(self.broken, value="").words if self.broken else self.name
