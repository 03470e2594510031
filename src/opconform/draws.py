"""The calls that one case of a random op makes, which differ only in their seeds."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from opconform.adapter import Unsupported
from opconform.dtypes import Array

SEED = "seed"  # the argument of every random op
NARROW_SEEDS = 2**31  # every generator must take those below it
FEWEST_CALLS, MOST_CALLS = 3, 128  # of a case
LARGE = 2**16  # elements; a case of larger tensors draws 16 times so many in all, and any other twice
USUAL_RESEEDS, EVERY_BIT = 5, 63
_FIRST_BITS = (32, 0, 16, 62, 30, 8, 24)  # by which a generator that cuts its seed shows soonest


@dataclass(frozen=True)
class Draws:
    """Outputs that must be independent of each other, in the order of their calls."""

    seeds: list[int | None]  # None for a call that went on from the state that the one before it left
    outputs: list[Array]
    again: Array | None = None  # from the first seed, once more at the end


def draw_more(
    call: Callable[[int | None], Array], seed: int, first: Array, size: int, reseeds: int, most_seeds: int = MOST_CALLS
) -> Draws:
    """Right after the `first` call, which had this `seed`, and whose largest tensor had this `size`.

    A generator with state gets up to `reseeds` other seeds, since seeding can be slow. One with none gets more.
    """
    calls = min(max((16 if size > LARGE else 2) * LARGE // max(size, 1), FEWEST_CALLS), MOST_CALLS)
    seeds: list[int | None] = [seed]
    outputs = [first]
    try:
        for _ in range(calls - 1 - min(reseeds, calls // 2)):
            outputs.append(call(None))
            seeds.append(None)
    except Unsupported:  # the generator has no state, so other seeds make up the sample
        pass
    except Exception as error:
        why = "with seed=None, a binding must go on from the last state or raise Unsupported"
        raise RuntimeError(f"{why}; {type(error).__name__}: {error}") from error
    others = list(islice(_other_seeds(seed), min(calls - len(seeds), most_seeds)))
    return Draws([*seeds, *others], [*outputs, *map(call, others)], call(seed))


def _other_seeds(seed: int) -> Iterator[int]:
    """With each bit changed in turn, and then with several. They are wide only if this one is."""
    width = 31 if seed < NARROW_SEEDS else 63
    yield from (seed ^ 1 << bit for bit in dict.fromkeys([*_FIRST_BITS, *range(width)]) if bit < width)
    yield from (seed ^ mask for mask in count(3) if mask.bit_count() > 1)
