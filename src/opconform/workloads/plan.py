"""The workloads of a run: the trials that test their calls, and what a result file says of each call."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from opconform import dtypes
from opconform.errors import UserError
from opconform.results.records import Workload, WorkloadCall
from opconform.spec.catalog import Catalog
from opconform.workloads.file import STOCK, Trace, TracedCall, TracedTensor, read
from opconform.workloads.journal import UNFINISHED
from opconform.workloads.mapping import Recast, Trial, kind_of, trials_of
from opconform.workloads.operands import Uncovered
from opconform.workloads.shrinking import Shrunk

PARTS = ("values", "gradients")
_UNSAID = {"device", "layout", "memory_format", "pin_memory", "non_blocking", "generator"}


@dataclass
class Workloads:
    records: dict[str, Workload] = field(default_factory=dict)
    trials: dict[str, dict[str, dict[str, Shrunk]]] = field(default_factory=dict)  # by op, dtype and stem

    def of(self, op: str, dtype: str) -> list[Shrunk]:
        return list(self.trials.get(op, {}).get(dtype, {}).values())


def load(paths: Sequence[Path], catalog: Catalog, targets: Sequence[str | None], parts: Collection[str]) -> Workloads:
    """Each file once for each of the `targets`: a dtype to recast it to, or None."""
    workloads, names = Workloads(), dict[str, Path]()
    for path in paths:
        if names.setdefault(path.stem, path.resolve()) != path.resolve():
            raise UserError(f"two workloads are both named '{path.stem}': {names[path.stem]} and {path}")
        trace = read(path)
        for target in targets:
            recast = recast_to(target, trace) if target else {}
            name = f"{path.stem} in {target}" if recast else path.stem
            if name not in workloads.records:
                calls = list(_Planner(workloads, catalog, recast, parts).calls(trace))
                ending = (trace.end.note or UNFINISHED) if trace.end.status == "incomplete" else ""
                workloads.records[name] = Workload(calls, trace.header.about, path.parent == STOCK, ending)
    return workloads


def recast_to(target: str, trace: Trace) -> Recast:
    """A model that mixes 16 bits with 32 keeps its float32, unless that is the target."""
    tensors = (x for call in trace.calls for x in _tensors((*call.args.values(), *call.results)))
    floats = {x.dtype for x in tensors} & set(dtypes.FLOAT)
    halves = floats & set(dtypes.HALF) if target in dtypes.HALF else None
    return dict.fromkeys(sorted((halves or floats) - {target}), target)


@dataclass
class _Planner:
    workloads: Workloads
    catalog: Catalog
    recast: Recast
    parts: Collection[str]

    def calls(self, trace: Trace) -> Iterator[WorkloadCall]:
        """A call of a backward pass is right only if the gradient that it is a step of is right too."""
        kept = [(call, self._trials(call)) for call in trace.calls]
        gradients = {call.id: trials[1] for call, trials in kept if call.id is not None and not isinstance(trials, str)}
        has_steps = {call.of for call in trace.calls if kind_of(call) != "bookkeeping"} - {None}
        merged: dict[Any, list[WorkloadCall]] = defaultdict(list)
        for call, trials in kept:
            record = WorkloadCall(call.op, self._arguments(call), call.count, call.phase, kind_of(call))
            own = [] if isinstance(trials, str) else [trials[0], None if call.id in has_steps else trials[1]]
            shrunk = [each for each in (*own, None if call.of is None else gradients.get(call.of)) if each]
            if record.kind != "bookkeeping":
                record.uncovered = trials if isinstance(trials, str) and not shrunk else ""
                self._add(record, shrunk)
            merged[record.op, record.phase, record.arguments, record.uncovered, *record.tests].append(record)
        for first, *others in merged.values():
            first.count += sum(other.count for other in others)
            yield first

    def _trials(self, call: TracedCall) -> tuple[Shrunk, Shrunk | None] | str:
        """Or why there are none."""
        try:
            values, gradients = trials_of(call, self.catalog, self.recast)
            return Shrunk(values), Shrunk(gradients) if gradients else None
        except Uncovered as why:
            return str(why)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            return f"its arguments are not as its rule expects them: {error}"

    def _add(self, record: WorkloadCall, trials: list[Shrunk]) -> None:
        for shrunk in trials:
            trial = shrunk.trial
            if shrunk.is_too_large:
                record.unjudged = (
                    f"even a sample of {'its gradient' if trial.wrt else 'it'} is too large for the reference"
                )
                continue
            if trial.lost_strides:
                record.unjudged = "it ran on dense tensors, since no views give its strides"
            record.tests.append(f"{trial.spec.op}/{trial.dtype}/{trial.stem}")
            if _part(trial) in self.parts:
                by_dtype = self.workloads.trials.setdefault(trial.spec.op, {})
                by_dtype.setdefault(trial.dtype, {}).setdefault(trial.stem, shrunk)

    def _arguments(self, call: TracedCall) -> str:
        if kind_of(call) == "bookkeeping":
            return ""
        said = {name: it for name, it in call.args.items() if it is not None and name not in _UNSAID}
        words = (self._word(it) if any(_tensors(it)) else f"{name}={self._word(it)}" for name, it in said.items())
        return ", ".join(words)[:300]

    def _word(self, value: Any) -> str:
        if isinstance(value, TracedTensor):
            return f"{self.recast.get(value.dtype, value.dtype)}{list(value.shape)}"
        if isinstance(value, tuple):
            return f"[{', '.join(map(self._word, value))}]"
        return f"{value:g}" if isinstance(value, float) else self.recast.get(str(value), str(value))


def _part(trial: Trial) -> str:
    return PARTS[bool(trial.wrt)]


def _tensors(value: Any) -> Iterator[TracedTensor]:
    if isinstance(value, TracedTensor):
        yield value
    elif isinstance(value, tuple):
        yield from (tensor for item in value for tensor in _tensors(item))
