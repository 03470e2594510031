"""A case, and the part of a run that a list of cases is for."""

import hashlib
import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from opconform.arguments import Args, tensors
from opconform.judge.answer import Answer, Result
from opconform.judge.gradients import Gradients, expect_gradients
from opconform.judge.tags import ShapeTag, shape_tags
from opconform.spec.catalog import Spec

Level = Literal["smoke", "standard", "nightly"]


def seeded(*key: object) -> np.random.Generator:
    """The same stream for the same key, on every machine, whatever else was drawn."""
    return np.random.default_rng(int.from_bytes(hashlib.blake2b(repr(key).encode(), digest_size=16).digest()))


@dataclass(frozen=True)
class Scope:
    spec: Spec
    dtype: str
    level: Level = "standard"
    seed: int = 0
    few_shapes: bool = False  # for the modes that compile each shape anew

    @property
    def is_primary(self) -> bool:
        return self.dtype == self.spec.model.dtypes.primary

    @property
    def has_every_shape(self) -> bool:
        return self.is_primary and not self.few_shapes


@dataclass(frozen=True, eq=False)
class Case:
    name: str
    dtype: str
    args: Args
    answer: Answer
    operands: tuple[str, ...] = ()  # the tensors whose values have no structure that the op depends on
    form: str | None = None  # one of the binding's forms, or `ARGUMENT-as-FORM`
    layouts: dict[str, str] = field(default_factory=dict)  # by tensor

    @cached_property
    def size(self) -> int:
        """Of its largest tensor; a zero-size one counts by its other axes."""
        return max((math.prod(filter(None, array.shape)) for array in tensors(self.args).values()), default=0)

    @cached_property
    def shape_tags(self) -> set[ShapeTag]:
        targets = self.answer.targets if isinstance(self.answer, Result) else []
        return shape_tags(self.args, [target.expected.value for target in targets])

    @cached_property
    def gradients(self) -> Gradients:
        assert isinstance(self.answer, Result)
        # Seeded by the data, not the name, so that a saved case meets the same cotangents again.
        data = [array.tobytes()[:64] for array in tensors(self.args).values()]
        return expect_gradients(self.answer, seeded(data))
