"""What the sweep can ask of an op's arguments, and one thing that it asks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from opconform.arguments import Args
from opconform.cases.case import Scope
from opconform.cases.data_groups import DataGroup
from opconform.draw import LONGEST
from opconform.dtypes import Shape

AttributePolicy = Literal["random", "untested", "untested-or-none", "if-needed"]
"""How a call gets its attributes:

- `random`: as they fall. On a zero-size tensor, say, an attribute is hardly tested.
- `untested`: the options that earlier calls have not had, if there are any.
- `untested-or-none`: the same, but if there are none, this call and the rest of its class are dropped.
- `if-needed`: as they fall, and of all such calls only the few that supply what the others lack are kept.
"""


@dataclass(frozen=True)
class Sketch:
    """What is settled about a call before its arguments are drawn."""

    name: str  # with which the ids of its cases begin
    data_group: DataGroup
    shape: Shape | None = None  # the main shape; by default a small one
    focus: int | None = None  # the axis that axis arguments name
    pins: dict[str, int] = field(default_factory=dict)  # sizes, and the numbers of variants' options, by label
    uncapped: str = ""  # the size whose pin holds even past the most that its generator asks for
    every_axis: bool = False  # whether an argument that may name several axes names them all
    attributes: AttributePolicy = "random"
    is_retried: bool = True  # whether it is drawn anew until it makes a call that is worth running
    repeats: str = ""  # the sketch whose random choices this one starts from
    turn: int = 0  # by how many options each attribute moves on from those
    option_of: Callable[[int, int], int] | None = None  # for each attribute, from its number and its count of options
    args: Args | None = None  # all of them, where none is left to draw
    shape_class: str = ""  # set by `@shape_class`


class VariantOption(NamedTuple):
    """An option of `draw.variant` other than the first, which is the usual one."""

    label: str
    number: int
    option: Any
    in_every_dtype: bool

    @property
    def name(self) -> str:
        return f"{self.label}={self.option}"

    @property
    def pin(self) -> dict[str, int]:
        return {self.label: self.number}


@dataclass
class ShapeSpace:
    """What a sketch can set for one op in one dtype, as learnt by drawing the op's arguments."""

    scope: Scope
    keyword: str = ""  # that its calls give
    ranks: range = range(0)  # of the main shape, which is the one from `draw.shape`; none if there is none
    longest: int = LONGEST  # of its axes
    sizes: dict[str, tuple[int, int]] = field(default_factory=dict)  # the limits of each `draw.size`, outermost first
    options: dict[str, tuple[Sequence[Any], int]] = field(default_factory=dict)  # as given to each `draw.variant`
    emptying: set[str] = field(default_factory=set)  # the names of the structures that make a tensor zero-size
    has_axis: bool = False  # whether an argument names an axis
    has_axes: bool = False  # or may name several

    @property
    def variants(self) -> Iterator[VariantOption]:
        for label, (options, in_every_dtype) in self.options.items():
            for number in range(1, len(options)):
                yield VariantOption(label, number, options[number], number <= in_every_dtype)

    @property
    def structures(self) -> list[VariantOption]:
        """The variants that are named by a word, such as a way to broadcast. The others are values."""
        return [variant for variant in self.variants if isinstance(variant.option, str)]

    @property
    def highest_rank(self) -> int:
        return max(self.ranks, default=0)

    @property
    def side(self) -> int:
        """The length that all the axes can have at once."""
        axes = len(self.sizes) + 2 * bool(self.ranks)
        return max(6, int(300_000 ** (1 / max(3, axes))))

    @property
    def is_elementwise(self) -> bool:
        return self.scope.spec.model.elementwise

    @property
    def is_copy(self) -> bool:
        return self.scope.spec.model.accuracy.kind == "copied"

    @property
    def is_formula(self) -> bool:
        """Whether each element is computed from its own inputs alone."""
        return self.is_elementwise and not self.is_copy

    def along(self, axis: int, length: int, rank: int = 1, others: int = 3) -> Shape | None:
        """A main shape as near to `rank` as the op allows, with one axis of this length."""
        if not self.ranks:
            return None
        shape = [min(n, others) for n in small_shape(min(max(rank, self.ranks.start), self.highest_rank))]
        if shape:
            shape[axis] = length
        return tuple(shape)


def small_shape(rank: int) -> Shape:
    return (2, 3, 2, 2, 3, 5)[6 - rank :] if rank != 3 else (2, 3, 5)
