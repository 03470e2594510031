"""A run in the little that a browser needs to compare it with another."""

import base64
import gzip
import json
from collections import defaultdict

from opconform.report.diff import environment_of
from opconform.report.status import STATUSES, Tally, status_of
from opconform.results.column import Column
from opconform.symptoms import symptom_words

_POSITIONS = {status: position for position, status in enumerate(STATUSES)}


def packed(text: str) -> str:
    """The inverse of the scripts' `unpacked`."""
    return base64.b64encode(gzip.compress(text.encode(errors="replace"), 6, mtime=0)).decode()


def snapshot_script(stem: str, columns: list[Column]) -> str:
    """A script, since a page that is opened from disk may load no other data."""
    return f"snapshots[{json.dumps(stem)}] = {json.dumps(packed(json.dumps(list(map(_column, columns)))))};\n"


def _column(column: Column) -> dict[str, object]:
    """Each cell is its check, dtype and mode, its status, and for each symptom one finding's summary."""
    ops: dict[str, list[object]] = defaultdict(list)
    for cell in column.cells.values():
        findings = {symptom_words(finding.symptom): finding.summary[:200] for finding in reversed(cell.findings)}
        ops[cell.op].append([cell.check, cell.dtype, cell.mode, _POSITIONS[status_of(cell)], findings])
    score = Tally(column.cells.values()).score
    return {"title": column.title, "score": score, "environment": environment_of(column), "ops": ops}
