"""What the selftest knows of one planted kernel."""

from collections.abc import Callable
from dataclasses import dataclass

from opconform.cases.case import Case
from opconform.selftest import places
from opconform.spec.catalog import Spec


@dataclass(frozen=True)
class Kernel:
    name: str
    code: str  # `module.function` among the planted kernels
    acts: Callable[[Case], bool] = places.everywhere
    each: Callable[[Case], list[str]] | None = None  # separate places; the fault must be caught in every one
    detail: str = ""  # the parameter of `code`; by default the place
    check: str = "values"
    dtypes: tuple[str, ...] = ()  # each a place of its own; by default the op's primary dtype
    is_about: Callable[[Spec], bool] = lambda _: True  # false where the spec makes such a kernel right, or senseless
    in_known_cells: bool = False  # each cell that a known entry is about is a place, whatever its dtype
    is_right: bool = False
    suits_draws: bool = False  # whether it is planted in random ops too, whose single values no test can judge
