"""The sweep: every edge that an op's arguments admit, with no effort for each op.

The primary dtype gets every shape. The others share a few, packed with many kinds of data, since a new shape
costs a compiler a hundred times more than new values do. Shapes and attributes are the same for every seed.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

from opconform.arguments import Args, leaves
from opconform.cases import traits
from opconform.cases.case import Case, Scope
from opconform.cases.depths import Depth
from opconform.cases.drawer import Drawer, Drawn
from opconform.cases.filling import fill_out
from opconform.cases.planned_draw import Coverage, Plan
from opconform.draw import Tensor
from opconform.dtypes import FLOAT

LARGEST_TAME_NUMBER = 1e4  # beside a larger attribute, differences say nothing sure of a gradient
COMBINATIONS = 160  # draws, of which only those that show something new are kept


def values(scope: Scope) -> Iterator[Case]:
    drawer, whole = Drawer(scope), scope.has_every_shape
    mixes = 24 if whole else 4 if scope.few_shapes else 16
    shape = drawer.plans.along(-1, 1055) if scope.spec.model.elementwise else drawer.plans.along(-1, 19, rank=3)
    mix, coverage = Plan("attributes", "all", shape), Coverage(pairs=whole)
    yield from _cases(scope, _completed(drawer, _drawn(drawer, drawer.plans.for_values(), mix, mixes, coverage)))
    if whole and scope.level == "nightly":  # last, so that the nightly level has every case of the standard one
        yield from _cases(scope, _mixed(drawer, mix, range(mixes + 1, 2 * mixes + 1), coverage))


def gradients(scope: Scope) -> Iterator[Case]:
    drawer, whole = Drawer(scope, LARGEST_TAME_NUMBER), scope.has_every_shape
    mixes = 12 if whole else 0 if scope.few_shapes else 3
    drawn = _drawn(drawer, drawer.plans.for_gradients(), Plan("attributes", "tame"), mixes, Coverage(pairs=whole))
    return _cases(scope, _completed(drawer, drawn), "tame")


def sample(scope: Scope) -> Iterator[Case]:
    """A few shapes, for the checks that vary how a call is made."""
    drawer, mixes = Drawer(scope), 4 if scope.has_every_shape else 0
    drawn = _drawn(drawer, drawer.plans.for_sample(), Plan("attributes", "few"), mixes, Coverage(pairs=True))
    return _cases(scope, drawn, "few")


def to_break(scope: Scope) -> Iterator[Case]:
    drawer = Drawer(scope)
    return _cases(scope, ((plan, args) for plan in drawer.plans.to_break() if (args := drawer.draw(plan))))


def assorted(scope: Scope) -> Iterator[Case]:
    return _cases(scope, Drawer(scope).at_random(24), "one")


def _drawn(drawer: Drawer, plans: list[Plan], mix: Plan, most_mixes: int, coverage: Coverage) -> Iterator[Drawn]:
    first_by_name: dict[str, Plan] = {}
    for plan in plans:
        first_by_name.setdefault(plan.name, plan)
    for plan in first_by_name.values():
        if args := drawer.draw(plan, coverage if plan.covers else None):
            yield plan, args
    yield from _mixed(drawer, mix, range(1, most_mixes + 1), coverage)


def _mixed(drawer: Drawer, mix: Plan, numbers: range, coverage: Coverage) -> Iterator[Drawn]:
    """Mixes of attributes, for as long as they cover anything new."""
    for number in numbers:
        plan = replace(mix, name=f"{mix.name}-{number}")
        if not (args := drawer.draw(plan, coverage, only_if_new=True)):
            return
        yield plan, args


def _completed(drawer: Drawer, drawn: Iterator[Drawn]) -> Iterator[Drawn]:
    """Then the attributes that no call has had yet, since what a generator returns need not be what it picked."""
    scope, seen = drawer.scope, Counter[str]()
    in_pairs = scope.is_primary or scope.dtype in FLOAT
    # A framework may have no way to express one of a generator's calls, so each pair gets several.
    times = 3 if scope.is_primary and scope.spec.model.generator else 1

    def goals(args: Args) -> set[str]:
        """Those that are not met yet, and that this call would meet."""
        shown = {*traits.words(scope.spec.model, args), *(traits.pairs(scope.spec.model, args) if in_pairs else ())}
        unmet = {goal for goal in shown if seen[goal] < times}
        if not unmet or any(0 in tensor.shape for _, tensor in leaves(args, Tensor)):
            return set()
        return unmet if drawer.share_selected(args) else set()

    for plan, args in drawn:
        seen.update(goals(args))
        yield plan, args
    if not seen or scope.few_shapes:
        return
    calls = drawer.at_random(COMBINATIONS // (1 if scope.is_primary else 4 if in_pairs else 8))
    wanted = [(goals(args), plan, args) for plan, args in calls]

    def merit(call: tuple[set[str], Plan, Args]) -> int:
        return sum(seen[goal] < times for goal in call[0])

    while (best := max(wanted, key=merit, default=None)) and merit(best):
        seen.update(best[0])
        wanted = [call for call in wanted if call is not best]
        yield best[1:]


def _cases(scope: Scope, drawn: Iterable[Drawn], depth: Depth | None = None) -> Iterator[Case]:
    for plan, args in drawn:
        yield from fill_out(scope, plan.name, args, depth or plan.depth)
