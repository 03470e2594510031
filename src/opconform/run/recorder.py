"""Writes a run's result files, and says how the run came out."""

import platform
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

import numpy as np

from opconform import dtypes
from opconform.errors import Exit
from opconform.judge.slack import in_words
from opconform.judge.wording import arguments_in_words
from opconform.known import processor
from opconform.known.case_keys import matches
from opconform.known.model import Entry
from opconform.modes import MODES
from opconform.results import records
from opconform.results.reader import read_files
from opconform.results.writer import ResultWriter, now
from opconform.run.aten import core_ops
from opconform.run.backend import GAVE_UP, Backend
from opconform.run.baseline import Baseline, without_baseline
from opconform.run.cell import Cell, Group, Subject
from opconform.run.examples import example_calls, written_for
from opconform.run.options import CHECKS
from opconform.run.resume import reusable
from opconform.run.session import Session
from opconform.worker.protocol import Bound


def is_failure(cell: records.CellResult, waivers: bool) -> bool:
    if cell.worse is not None:
        return bool(cell.worse)
    return bool(cell.new_findings) or (not waivers and cell.has_refusals)


@dataclass
class _Tally:
    """What the end of a run needs to know of a column's cells, which are not kept."""

    verdicts: Counter[str] = field(default_factory=Counter)
    matched: set[str | None] = field(default_factory=set)  # known entries
    has_failure: bool = False
    gave_up: str = ""  # under xdist it is another process's backend that does, so the cells must tell


class Recorder:
    def __init__(
        self, session: Session, command: str, filters: str, defaults: list[str], baseline: Baseline | None
    ) -> None:
        self._baseline = baseline
        self._session, self._filters, self._defaults = session, filters, defaults
        started = now()
        run_id = f"{started[:19].replace('-', '').replace(':', '')}-{secrets.token_hex(3)}"
        digest = session.catalog.digest()
        self._examples = example_calls(session.specs)
        self._runs = {
            backend.column: self._header(backend, run_id, started, digest, command) for backend in session.backends
        }
        self._writers: dict[tuple[str, str], ResultWriter] = {}
        self._tallies = {column: _Tally() for column in self._runs}
        self._to_run = 0

    @property
    def paths(self) -> list[Path]:
        return [writer.path for writer in self._writers.values()]

    @property
    def runs(self) -> list[records.Run]:
        return [writer.run for writer in self._writers.values()]

    def earlier_results(self) -> list[records.CellResult]:
        """The planned cells that comparable runs in the report folder have finished, and that would end alike today."""
        folder = self._session.options.report_dir
        files, cells = read_files(folder) if folder.is_dir() else [], list[records.CellResult]()
        for backend in self._session.backends:
            planned = (cell for cell in self._session.plan if cell.backend is backend)
            cells += reusable(planned, self._runs[backend.column], files)
        if self._baseline:
            return list(map(self._baseline.held_against, cells))
        return list(map(without_baseline, cells))

    def open(self, planned: Iterable[Cell], to_run: int) -> None:
        """`planned` includes the cells of other shards. `to_run` counts this shard's, those that are reused too."""
        self._to_run = to_run
        for cell in planned:
            self._runs[cell.backend.column].planned.append(cell.key)
        whole = Counter(cell.backend.column for cell in self._session.plan)
        if self._session.options.is_a_glance:
            thrifty = {backend.column for backend in self._session.backends if backend.description.is_thrifty}
        else:
            thrifty = {cell.backend.column for cell in self._session.plan if cell.is_thrifty}
        for column, run in self._runs.items():
            if run.planned:
                ops = {key[0] for key in run.planned}
                run.ops = {op: about for op, about in run.ops.items() if op in ops}
                run.selection = self._selection(deselected=whole[column] - len(run.planned))
                run.selection.inapplicable = self._inapplicable(column)
                run.selection.thrifty = column in thrifty
                self._writers[column] = ResultWriter(self._session.options.report_dir, run)

    def add(self, cell: records.CellResult) -> None:
        self._writers[cell.framework, cell.device].add(cell)
        tally = self._tallies[cell.framework, cell.device]
        tally.verdicts[cell.verdict] += 1
        tally.matched.update(finding.known for finding in cell.findings)
        tally.has_failure |= is_failure(cell, self._session.options.waivers)
        tally.gave_up = tally.gave_up or (cell.note if cell.note.startswith(GAVE_UP) else "")

    def close(self, interrupted: bool) -> Exit:
        verdicts = sum((tally.verdicts for tally in self._tallies.values()), Counter[str]())
        finished = verdicts.total() - verdicts["not-run"] >= self._to_run
        is_spent = self._session.options.is_out_of_time and not (finished or interrupted)
        for backend in self._session.backends:
            if writer := self._writers.get(backend.column):
                tally = self._tallies[backend.column]
                if tally.gave_up:
                    end = records.End(finished=now(), status="gave-up", note=tally.gave_up)
                elif is_spent:
                    end = records.End(finished=now(), status="complete", note=records.OUT_OF_TIME)
                elif not finished and writer.missing:
                    end = records.End(finished=now(), status="interrupted", note="the run was stopped early")
                else:
                    stale = self._stale(backend, {*writer.run.planned} - writer.missing.keys(), tally.matched)
                    end = records.End(finished=now(), status="complete", stale=stale)
                writer.close(end)
        if interrupted:
            return Exit.INCOMPLETE
        if any(tally.has_failure for tally in self._tallies.values()):
            return Exit.NEW_FINDING
        if not (finished or is_spent) or (is_spent and any(tally.gave_up for tally in self._tallies.values())):
            return Exit.INCOMPLETE
        return Exit.OK if verdicts.keys() & records.JUDGED else Exit.NOTHING_TESTED

    def _selection(self, deselected: int) -> records.Selection:
        options = self._session.options
        usual_modes = MODES if options.level == "nightly" else MODES[:1]
        checks = (records.WORKLOAD_CHECK,) if options.workloads else options.checks
        return records.Selection(
            catalogue=len(self._session.catalog.paths),
            checks=[] if set(checks) == set(CHECKS) else list(checks),
            dtypes=[] if set(options.dtypes) == set(dtypes.ROWS) else list(options.dtypes),
            modes=[] if set(options.modes) >= set(usual_modes) else list(options.modes),
            glance=options.is_a_glance,
            deselected=deselected,
            filters=self._filters,
            defaults=self._defaults,
        )

    def _inapplicable(self, column: tuple[str, str]) -> list[str]:
        tested = {cell.subject.op for cell in self._session.plan if cell.backend.column == column}
        return sorted({subject.op for subject in self._session.subjects} - tested)

    def _stale(self, backend: Backend, ran: set[records.CellKey], matched: set[str | None]) -> list[str]:
        """Only an entry all of whose cells ran had its chance to match."""
        options = self._session.options
        if options.level in ("smoke", "huge") or options.dtypes or options.checks or options.workloads:
            return []
        skipped = {cell.key for cell in self._session.plan if cell.backend is backend} - ran
        unselected = self._session.catalog.paths.keys() - {key[0] for key in ran}
        rules = [rule for rule in backend.knowledge.rules if rule.name not in matched]
        tried = [rule.name for rule in rules if any(map(rule.match.is_about_cell, ran))]
        partly_untried = {
            rule.name
            for rule in rules
            if any(map(rule.match.is_about_cell, skipped)) or any(matches(op, rule.match.ops) for op in unselected)
        }
        return sorted(set(tried) - partly_untried)

    def _header(self, backend: Backend, run_id: str, started: str, digest: str, command: str) -> records.Run:
        options, has = self._session.options, backend.description
        ops = {subject.op: _about(subject, has.ops.get(subject.op)) for subject in self._session.subjects}
        for op, usage in written_for(backend, self._examples).items():
            ops[op].example, ops[op].usage = arguments_in_words(self._examples[op]), usage
        known = {name: _as_recorded(entry) for name, entry in backend.knowledge.entries.items()}
        allowed = "; ".join(map(in_words, backend.allowances))
        return records.Run(
            run_id=run_id,
            started=started,
            framework=backend.name,
            device=backend.device,
            version=has.version,
            provider=has.provider,
            build=options.build,
            versions={"python": platform.python_version(), **{name: version(name) for name in ("opconform", "numpy")}},
            hardware=_machine() | has.hardware,
            settings=has.settings | ({f"profile {options.profile}": allowed} if options.profile else {}),
            fallback_checked=has.fallback_checked,
            profile=options.profile,
            waivers=options.waivers,
            seed=options.seed,
            level=options.level,
            examples=options.examples,
            spec_hash=digest,
            command=command,
            planned=[],
            ops=ops,
            known=known,
            expired=list(backend.knowledge.expired),
            workloads=self._session.workloads.records,
            core_aten=core_ops(backend),
            baseline=self._baseline.runs(backend.column) if self._baseline else None,
        )


def _about(subject: Subject, bound: Bound | None) -> records.Op:
    if isinstance(subject, Group):
        return records.Op(subject.family, subject.summary)
    binding, model = (bound.api, bound.composed, bound.jitted) if bound else (), subject.model
    about = records.Op(subject.family, model.summary, model.semantics, str(model.accuracy), *binding)
    about.private = not subject.is_stock
    if subject.borrowed:
        about.borrowed_from = subject.borrowed.load()
        about.accuracy += f" The reference is not independent: it is a function run by {about.borrowed_from}."
    return about


def _as_recorded(entry: Entry) -> records.Known:
    expires = entry.expires.isoformat() if entry.expires else None
    ops = list(dict.fromkeys(op for match in entry.matches for op in match.ops))
    return records.Known(
        entry.kind, entry.reason, entry.source, entry.ticket, expires, ops=ops, symptom=entry.symptom[0]
    )


def _machine() -> dict[str, str]:
    facts = {"platform": platform.platform(), "processor": processor.model(), "vector units": _vector_units()}
    return {name: fact for name, fact in facts.items() if fact}


def _vector_units() -> str:
    """Frameworks choose their CPU kernels by these, and so their bugs."""
    extensions = np.show_config("dicts")["SIMD Extensions"]
    return " ".join([*extensions.get("baseline", ()), *extensions.get("found", ())])
