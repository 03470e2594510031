"""A call with huge tensors, and the small one that stands for it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from opconform.arguments import Args, leaves
from opconform.cases.case import Case, result
from opconform.cases.label import Label
from opconform.judge.tags import ShapeTag
from opconform.recipes import Recipe, Sample


@dataclass(frozen=True, eq=False, kw_only=True)
class HugeCase(Case):
    """Its `args` are those of a small call like it, and its `answer` holds the right values of the `samples`."""

    limit: int  # the count of elements that it goes past
    huge_args: Args  # with a `Recipe` for each huge tensor
    samples: Sequence[Sample]  # one of each output

    @property
    def called_with(self) -> Args:
        return self.huge_args

    @property
    def recipes(self) -> dict[str, Recipe]:
        return dict(leaves(self.huge_args, Recipe))

    @cached_property
    def size(self) -> int:
        return max([*(recipe.size for recipe in self.recipes.values()), *(sample.size for sample in self.samples)])

    @property
    def elements(self) -> int:
        return max((recipe.size for recipe in self.recipes.values()), default=0)

    @cached_property
    def shape_tags(self) -> set[ShapeTag]:
        return {*super().shape_tags, "long"}

    @cached_property
    def need(self) -> int:
        """In bytes."""
        outputs = zip(self.samples, result(self).targets, strict=True)
        return bytes_needed(
            [recipe.nbytes for recipe in self.recipes.values()],
            sum(sample.size * target.rounded.itemsize for sample, target in outputs),
        )


def bytes_needed(inputs: Sequence[int], outputs: int) -> int:
    """The inputs, and beside them the outputs or the parts of the input that is being built; and an eighth more."""
    return (sum(inputs) + max([outputs, *inputs])) * 9 // 8


def power_of(limit: int) -> str:
    return f"2^{limit.bit_length() - 1}"


def label_for(kind: str, limit: int, data_class: str = "") -> Label:
    return Label("swept", f"{kind}-past-{power_of(limit)}", data_class=data_class)
