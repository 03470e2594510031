"""Tries every kernel on an op, and keeps the score."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from opconform.run.cell import Cell
from opconform.run.check import checks
from opconform.run.options import Options
from opconform.run.plan import plan
from opconform.selftest import huge
from opconform.selftest.kernel import Kernel
from opconform.selftest.trial import Grade, Outcome, PlantedBackend, Trial
from opconform.spec.catalog import Spec

_BAD: tuple[Grade, ...] = ("ERROR", "FALSE ALARM", "SURVIVED")
Outcomes = dict[str, list[Outcome]]


def try_op(spec: Spec, kernels: Sequence[Kernel], backend: PlantedBackend, options: Options) -> Outcomes:
    """By kernel. One that fits nowhere has no outcome."""
    outcomes: Outcomes = {kernel.name: [] for kernel in kernels}
    kernels = [kernel for kernel in kernels if kernel.suits_draws or not spec.model.is_random]
    if of_indices := [kernel for kernel in kernels if kernel.check == "huge"]:
        for kernel, outcome in huge.outcomes(spec, of_indices, backend, options):
            outcomes[kernel.name].append(outcome)
    for cell in plan(options, {spec: [check for check in checks().values() if not check.is_huge]}, [backend]):
        for kernel, outcome in () if cell.only_replays else _try_cell(cell, kernels, options):
            dtype = cell.dtype if kernel.in_known_cells or kernel.dtypes[1:] else ""
            outcomes[kernel.name].append(replace(outcome, place=f"{dtype} {outcome.place}".strip()))
    return outcomes


def _try_cell(cell: Cell, kernels: Sequence[Kernel], options: Options) -> list[tuple[Kernel, Outcome]]:
    """Most cells serve only for their known entries: where a declared case catches that fault, it spares the sweep."""
    trial = Trial(cell, options)
    chosen = [kernel for kernel in kernels if trial.is_for(kernel)]
    if all(kernel.in_known_cells for kernel in chosen):
        found = list(Trial(replace(cell, level="smoke"), options, probing=False).outcomes(chosen))
        if [outcome.verdict for _, outcome in found] == ["caught"] * len(chosen):
            return found
    return list(trial.outcomes(chosen))


class Score:
    def __init__(self, kernels: Sequence[Kernel]) -> None:
        self._kernels = kernels
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        self._places: Counter[str] = Counter()
        self._by_dtype: dict[str, Counter[str]] = defaultdict(Counter)
        self._failures: list[str] = []

    @property
    def has_failures(self) -> bool:
        return bool(self._failures)

    @property
    def is_empty(self) -> bool:
        return not self._places

    def add(self, title: str, outcomes: Outcomes) -> Iterator[str]:
        """Counts an op's outcomes on one seed, and gives a line for each kernel."""
        yield title
        for name, found in outcomes.items():
            bad = [outcome for verdict in _BAD for outcome in found if outcome.verdict == verdict]
            masked = [outcome for outcome in found if outcome.verdict == "masked"]
            self._counts[name][(bad or masked or found)[0].verdict if found else "unfit"] += 1
            self._places.update(outcome.verdict for outcome in found)
            for outcome in found:
                self._by_dtype[outcome.dtype][outcome.verdict] += 1
            self._places.update("known" for outcome in found if outcome.verdict == "caught" and outcome.beside_known)
            for outcome in bad or masked or found[:1]:
                others = f" (and {len(found) - 1} more)" if found[1:] and not (bad or masked) else ""
                place = f" [{outcome.place}]" if outcome.place else ""
                yield (line := f"  {outcome.verdict:<11} {name:<28} {outcome.why}{place}{others}")
                self._failures += [f"{title}:{line}"] if bad else []
        if unfit := [name for name, found in outcomes.items() if not found]:
            yield f"  {'no fit':<11} {', '.join(unfit)}"

    def summary(self) -> Iterator[str]:
        totals = []
        for is_right, title, good, bad in ((False, "fault", *_WRONG), (True, "right kernel", *_RIGHT)):
            rows = {kernel.name: self._counts[kernel.name] for kernel in self._kernels if kernel.is_right == is_right}
            if rows:
                yield f"\n{title:<28} {good:>8} {bad.lower():>12} {'no fit':>8}"
            for name, counts in rows.items():
                yield f"{name:<28} {counts[good]:>8} {counts[bad]:>12} {counts['unfit']:>8}"
            totals.append(sum(rows.values(), Counter[str]()))
        wrong, right = totals
        yield from self._rates()
        yield ""
        yield from self._failures
        yield (
            f"Faults: {wrong['caught']} caught and {wrong['SURVIVED']} survived, counted once for each op and seed; "
            f"by place {self._places['caught']} caught ({self._places['known']} in cells with a known entry) "
            f"and {self._places['SURVIVED']} survived."
        )
        if masked := wrong["masked"]:
            yield f"{masked} more are masked in some place by a known bug of the real kernel, and count as neither."
        yield f"Right kernels: {right['green']} green and {right['FALSE ALARM']} false alarms."
        if errors := self._places["ERROR"]:
            yield f"{errors} trials could not be made."

    def _rates(self) -> Iterator[str]:
        """Each place in which a kernel was planted counts once."""
        yield f"\n{'dtype':<16} {'caught':>8} {'survived':>9} {'rate':>8} {'green':>8} {'false alarm':>12}"
        for dtype in sorted(self._by_dtype):
            caught, survived, green, alarms = (self._by_dtype[dtype][verdict] for verdict in (*_WRONG, *_RIGHT))
            # Rounded down, so that only a clean sweep shows as 100%.
            rate = f"{1000 * caught // (caught + survived) / 10:.1f}%" if caught + survived else "-"
            yield f"{dtype:<16} {caught:>8} {survived:>9} {rate:>8} {green:>8} {alarms:>12}"


_WRONG, _RIGHT = ("caught", "SURVIVED"), ("green", "FALSE ALARM")
