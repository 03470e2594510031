"""A case that is one slice of a batch. The other slices hold other data, and are judged in cases of their own."""

from dataclasses import dataclass

import numpy as np

from opconform.arguments import Args, substitute, tensors
from opconform.cases.case import Case
from opconform.dtypes import Array

SLICES = 3
Axes = dict[str, int]
"""The batch axis of each tensor that has one. The slices share the others."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Slice(Case):
    axes: Axes
    place: int
    batch: tuple[Case, ...]  # none if all the slices are alike

    @property
    def batched_args(self) -> Args:
        """With this case's own arguments at its place, even if they were shrunk."""
        own = tensors(self.args)

        def stacked(name: str) -> Array:
            slices = [np.resize(tensors(case.args)[name], own[name].shape) for case in self.batch or [self] * SLICES]
            slices[self.place] = own[name]
            return np.stack(slices, self.axes[name])

        return substitute(self.args, {name: stacked(name) for name in self.axes})
