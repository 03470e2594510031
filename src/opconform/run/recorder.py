"""Writes a run's result files, and says how the run came out."""

import platform
import secrets
from collections.abc import Iterable
from importlib.metadata import version
from pathlib import Path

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

    def close(self, interrupted: bool) -> Exit:
        cells = [cell for writer in self._writers.values() for cell in writer.cells]
        finished = sum(cell.verdict != "not-run" for cell in cells) >= self._to_run
        for backend in self._session.backends:
            if writer := self._writers.get((backend.name, backend.device)):
                # Under xdist it is another process's backend that gave up, so the cells must tell.
                note = next((cell.note for cell in writer.cells if cell.note.startswith("gave up")), "")
                if note or (not finished and len(writer.cells) < len(writer.run.planned)):
                    status = "gave-up" if note else "interrupted"
                    end = records.End(finished=now(), status=status, note=note or "the run was stopped early")  # type: ignore[arg-type]
                else:
                    end = records.End(finished=now(), status="complete", stale=self._stale(backend, writer.cells))
                writer.close(end)
        if interrupted:
            return Exit.INCOMPLETE
        if any(is_failure(cell, self._session.options.waivers) for cell in cells):
            return Exit.NEW_FINDING
        if not finished:
            return Exit.INCOMPLETE
        tested = any(cell.verdict not in ("unsupported", "not-run") for cell in cells)
        return Exit.OK if tested else Exit.NOTHING_TESTED

    def _stale(self, backend: Backend, cells: list[records.Cell]) -> list[str]:
        """Only an entry all of whose cells ran had its chance to match."""
        options = self._session.options
        if options.level == "smoke" or options.dtypes or options.checks:
            return []
        ran = {cell.key for cell in cells}
        skipped = {cell.key for cell in self._session.plan if cell.backend is backend} - ran
        unselected = self._session.catalog.paths.keys() - {key[0] for key in ran}
        matched = {finding.known for cell in cells for finding in cell.findings}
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
            hardware={"platform": platform.platform(), **has.hardware},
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
