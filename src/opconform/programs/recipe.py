"""A recipe names a program: the same recipe and dtype give the same program, on any machine and at any level."""

import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from inspect import signature

import numpy as np

from opconform.draw import Unfit
from opconform.judge.derivatives.question import Way
from opconform.programs.builder import Builder
from opconform.programs.case import ProgramCase, case_of
from opconform.programs.data import EXACT_FILLS, SMOOTH_FILLS
from opconform.programs.templates import chains, conditions, inverses, motifs, scalars, writes
from opconform.spec.catalog import Catalog

Template = Callable[..., chains.Outputs]
TEMPLATES: dict[str, Template] = {
    template.__name__: template
    for module in (chains, conditions, inverses, motifs, scalars, writes)
    for template in module.TEMPLATES
}
FEWEST_STEPS, MOST_STEPS = 2, 12
ATTEMPTS, STRICT_ATTEMPTS = 16, 10
# With rows that fill a vector and leave a tail, with lengths that are equal, and with an axis of length 1.
SHAPES = ((4, 19), (6, 6), (3, 4, 6), (2, 3, 19), (4, 4, 4), (3, 1, 18), (2, 3, 4, 6), (2, 4, 5, 6), (37,))
SMALL_SHAPES = ((3, 4), (4, 4), (2, 3, 4), (3, 1, 6), (1, 2, 4, 4))  # for derivatives


@dataclass(frozen=True)
class Recipe:
    template: str
    words: tuple[str, ...]
    number: int  # from which the shapes, the attributes and the data follow

    @property
    def name(self) -> str:
        return "-".join(filter(None, (self.template, ".".join(self.words), str(self.number))))

    @classmethod
    def named(cls, name: str) -> "Recipe | None":
        template, *words, number = name.split("-") if "-" in name else ("", "")
        if template not in TEMPLATES or not number.isdecimal() or words[1:]:
            return None
        recipe = cls(template, tuple(words[0].split(".")) if words else (), int(number))
        with suppress(TypeError):
            signature(TEMPLATES[template]).bind(None, *recipe.words)
            return recipe
        return None


@lru_cache(maxsize=2048)  # the cells of other modes and frameworks come next, and have the same programs
def built(catalog: Catalog, recipe: Recipe, dtype: str, way: Way | None = None) -> ProgramCase | None:
    """None if no attempt gives a program with one right answer or, for a `way`, with one derivative."""
    choose = random.Random(f"{recipe.name} {dtype}")
    shapes, fills = (SMALL_SHAPES, SMOOTH_FILLS) if way else (SHAPES, EXACT_FILLS)
    for attempt in range(ATTEMPTS):
        shape, fill, seed = choose.choice(shapes), choose.choice(fills), choose.getrandbits(32)
        builder = Builder(catalog, dtype, shape, fill, seed, is_strict=attempt < STRICT_ATTEMPTS)
        with suppress(Unfit), np.errstate(all="ignore"):
            program = builder.program(TEMPLATES[recipe.template](builder, *recipe.words)).pruned()
            if FEWEST_STEPS <= len(program.steps) <= MOST_STEPS:
                return case_of(catalog, recipe.name, program, dtype, way)
    return None
