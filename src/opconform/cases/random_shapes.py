"""The shapes of a random op's cases. Statistics need many elements, and gain nothing from many shapes."""

import math
from collections.abc import Iterator
from typing import Any

from opconform.cases import shape_classes as classes
from opconform.cases.label import Label
from opconform.cases.shape_classes import shape_class
from opconform.cases.shape_selection import ShapeSelection, always, eager, primary_eager, when
from opconform.cases.shape_table import common_variants
from opconform.cases.sketch import ShapeSpace, Sketch
from opconform.draw import LONGEST
from opconform.draws import EVERY_BIT, USUAL_RESEEDS
from opconform.dtypes import Shape


@shape_class
def sample(space: ShapeSpace, most: int) -> Iterator[Sketch]:
    """A random op has a slightly wrong distribution, for one option of its attributes."""
    for number in range(1, most + 1):
        policy = "untested" if number == 1 else "untested-or-none"
        yield _sized(space, f"sample-{number}", (131, 1001), attributes=policy)


@shape_class
def long_stream(space: ShapeSpace) -> Iterator[Sketch]:
    """A generator repeats after a million elements, or cuts off a far tail."""
    yield _sized(space, "long-stream", (11, LONGEST), option_of=_first)


@shape_class
def short_stream(space: ShapeSpace) -> Iterator[Sketch]:
    """The scalar path of a random op has a wrong distribution, or a whole tile of its vector path has."""
    for shape in ((3,), (15,), (2, 4, 8, 128)):
        yield _sized(space, f"stream-{'x'.join(map(str, shape))}", shape, option_of=_first)


@shape_class
def seeds(space: ShapeSpace) -> Iterator[Sketch]:
    """A generator ignores some bits of its seed, or takes 0 for no seed."""
    for name, number in (("usual", 0), ("zero", 1), ("wide", 2)):
        yield _sized(space, f"seed-{name}", (3, 341), option_of=_first, pins={"seed": number})


def reseeds_for(label: Label) -> int:
    """How many other seeds a case tries."""
    return EVERY_BIT if label.shape_class == "seeds" else USUAL_RESEEDS


def _first(attribute: int, options: int) -> int:
    """A generator lists the usual option first."""
    return 0


def _sized(space: ShapeSpace, name: str, shape: Shape, pins: dict[str, int] | None = None, **more: Any) -> Sketch:
    """In the nearest rank that the op takes. One with no main shape gets these lengths for its last sizes."""
    if not space.ranks:
        return Sketch(
            name, "one", pins=dict(zip([*space.sizes][::-1], shape[::-1], strict=False)) | (pins or {}), **more
        )
    kept = max(space.highest_rank - 1, 0)
    shape = (math.prod(shape[: len(shape) - kept]), *shape[len(shape) - kept :]) if len(shape) > kept else shape
    return Sketch(name, "one", (1,) * (space.ranks.start - len(shape)) + shape, pins=pins or {}, **more)


RANDOM = ShapeSelection(
    [
        when(eager, sample(12), short_stream(), otherwise=sample(2)),
        classes.small("few"),
        when(eager, classes.zero_size(outermost=1), classes.variant(common_variants)),
        when(
            primary_eager,
            seeds(),
            long_stream(),
            classes.rank(),
            classes.zero_size(then_all=True),
            classes.all_axes_1(),
            classes.variant(lambda space: [each for each in space.variants if each.label != "seed"]),
        ),
    ],
    is_thorough=always,
    for_keywords=[when(eager, sample(4), classes.small("few"))],
)

RANDOM_SAMPLE = ShapeSelection([classes.small("one"), when(eager, short_stream())], is_thorough=always)
"""For the checks that vary how a call is made."""
