"""Writes a run's result files, and says how the run came out."""

import platform
import secrets
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path

import numpy as np

from opconform.errors import Exit
from opconform.known.model import matches
from opconform.results import records
from opconform.results.reader import conditions, read_files
from opconform.results.writer import ResultWriter, now
from opconform.run.backend import Backend
from opconform.run.plan import Planned
from opconform.run.profiles import in_words
from opconform.run.session import Session


def is_failure(cell: records.Cell, waivers: bool) -> bool:
    return bool(cell.new_findings) or (not waivers and "unsupported" in (cell.verdict, *cell.counts))


@dataclass
class _Tally:
    """What the end of a run needs to know of a column's cells, which are not kept."""

    verdicts: Counter[str] = field(default_factory=Counter)
    matched: set[str | None] = field(default_factory=set)  # known entries
    has_failure: bool = False
    gave_up: str = ""  # under xdist it is another process's backend that does, so the cells must tell


class Recorder:
    def __init__(self, session: Session, command: str) -> None:
        self._session = session
        started = now()
        run_id = f"{started[:19].replace('-', '').replace(':', '')}-{secrets.token_hex(3)}"
        digest = session.catalog.digest()
        self._runs = {
            (backend.name, backend.device): self._header(backend, run_id, started, digest, command)
            for backend in session.backends
        }
        self._writers: dict[tuple[str, str], ResultWriter] = {}
        self._tallies = {column: _Tally() for column in self._runs}
        self._to_run = 0

    @property
    def paths(self) -> list[Path]:
        return [writer.path for writer in self._writers.values()]

    def earlier_results(self) -> list[records.Cell]:
        """The planned cells that comparable runs in the report folder have finished."""
        planned = {(cell.backend.name, cell.backend.device, cell.key) for cell in self._session.plan}
        folder = self._session.options.report_dir
        finished: dict[tuple[str, str, records.CellKey], records.Cell] = {}
        for file in sorted(read_files(folder) if folder.is_dir() else [], key=lambda file: file.run.started):
            column = file.run.framework, file.run.device
            run = self._runs.get(column)
            if run and (conditions(run), run.level) == (conditions(file.run), file.run.level):
                finished |= {(*column, key): cell for key, cell in file.cells.items() if cell.verdict != "not-run"}
        return [cell for key, cell in finished.items() if key in planned]

    def open(self, planned: Iterable[Planned], to_run: int) -> None:
        """Of the `planned` cells, other shards may run all but `to_run`."""
        self._to_run = to_run
        for cell in planned:
            self._runs[cell.backend.name, cell.backend.device].planned.append(cell.key)
        for column, run in self._runs.items():
            if run.planned:
                ops = {key[0] for key in run.planned}
                run.ops = {op: about for op, about in run.ops.items() if op in ops}
                self._writers[column] = ResultWriter(self._session.options.report_dir, run)

    def add(self, cell: records.Cell) -> None:
        self._writers[cell.framework, cell.device].add(cell)
        tally = self._tallies[cell.framework, cell.device]
        tally.verdicts[cell.verdict] += 1
        tally.matched.update(finding.known for finding in cell.findings)
        tally.has_failure |= is_failure(cell, self._session.options.waivers)
        tally.gave_up = tally.gave_up or (cell.note if cell.note.startswith("gave up") else "")

    def close(self, interrupted: bool) -> Exit:
        verdicts = sum((tally.verdicts for tally in self._tallies.values()), Counter[str]())
        ran = verdicts.total() - verdicts["not-run"]
        finished = ran >= self._to_run
        for backend in self._session.backends:
            if writer := self._writers.get((backend.name, backend.device)):
                tally = self._tallies[backend.name, backend.device]
                if tally.gave_up:
                    end = records.End(finished=now(), status="gave-up", note=tally.gave_up)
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
        if not finished:
            return Exit.INCOMPLETE
        return Exit.OK if ran > verdicts["unsupported"] else Exit.NOTHING_TESTED

    def _stale(self, backend: Backend, ran: set[records.CellKey], matched: set[str | None]) -> list[str]:
        """Only an entry all of whose cells ran had its chance to match."""
        options = self._session.options
        if options.level == "smoke" or options.dtypes or options.checks:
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
        ops = {}
        for spec in self._session.specs:
            bound, model = has.ops.get(spec.op), spec.model
            api, composed = (bound.api, bound.composed) if bound else (None, False)
            ops[spec.op] = records.Op(spec.family, model.summary, model.semantics, str(model.accuracy), api, composed)
        known = {
            name: records.Known(e.kind, e.reason, e.source, e.ticket, e.expires.isoformat() if e.expires else None)
            for name, e in backend.knowledge.entries.items()
        }
        allowed = "; ".join(map(in_words, backend.allowances))
        return records.Run(
            run_id=run_id,
            started=started,
            framework=backend.name,
            device=backend.device,
            version=has.version,
            versions={"python": platform.python_version(), **{name: version(name) for name in ("opconform", "numpy")}},
            hardware={"platform": platform.platform(), "vector units": _vector_units(), **has.hardware},
            settings=has.settings | ({f"profile {options.profile}": allowed} if options.profile else {}),
            profile=options.profile,
            waivers=options.waivers,
            seed=options.seed,
            level=options.level,
            spec_hash=digest,
            command=command,
            planned=[],
            ops=ops,
            known=known,
        )


def _vector_units() -> str:
    """Frameworks choose their CPU kernels by these, and so their bugs."""
    extensions = np.show_config("dicts")["SIMD Extensions"]
    return " ".join([*extensions.get("baseline", ()), *extensions.get("found", ())])
