"""Writes a result file as the run goes, so that a killed run leaves a readable one."""

import re
from datetime import UTC, datetime
from pathlib import Path

from opconform.results.encoding import encode
from opconform.results.records import CellResult, End, Run, not_run


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class ResultWriter:
    def __init__(self, folder: Path, run: Run) -> None:
        self.run = run
        self.missing = dict.fromkeys(run.planned)  # the planned cells that have no result yet
        folder.mkdir(parents=True, exist_ok=True)
        name = re.sub(r"[^\w.-]+", "_", f"{run.framework}-{run.device}-{run.run_id}")
        self.path = folder / f"{name}.jsonl"
        self._file = self.path.open("xb")
        self._write(run)

    def add(self, cell: CellResult) -> None:
        self.missing.pop(cell.key, None)
        self._write(cell)

    def close(self, end: End) -> None:
        for key in self.missing:
            self._write(not_run(self.run.framework, self.run.device, key, end.note))
        self._write(end)
        self._file.close()

    def _write(self, record: Run | CellResult | End) -> None:
        self._file.write(encode(record) + b"\n")
        self._file.flush()
