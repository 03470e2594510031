"""One line for each cell, for spreadsheets."""

import csv
import io

from opconform.report.matrix import Heading, Matrix
from opconform.report.text import spreadsheet
from opconform.results.records import CellResult

_HEADER = """
    framework device track version profile waivers family op composed check dtype mode verdict cases unspecified
    new_findings known_bugs conventions worst_ulp worst_share findings note
    provider build jitted unsupported refused flaky column_notes
"""


def matrix_csv(matrix: Matrix) -> str:
    out = io.StringIO()
    # Quoted, so that no text splits into fields where the separator is a semicolon.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    out.write(",".join(_HEADER.split()) + "\n")
    # A spreadsheet has no top, so each line says what its column covers and what qualifies it.
    notes = [" | ".join(filter(None, _column_notes(heading))) for heading in matrix.headings]
    for row in matrix.rows:
        for square, column_notes in zip(row.squares, notes, strict=True):
            run = square.column.run
            conventions = {name for name, known in run.known.items() if known.kind == "convention"}
            for cell in square.cells:
                known = {finding.known for finding in cell.findings if finding.known is not None}
                bugs, excused = (" ".join(sorted(names)) for names in (known - conventions, known & conventions))
                fields = [
                    *square.column.key, run.version, run.profile, run.waivers, row.op.family, cell.op, square.composed,
                    cell.check, cell.dtype, cell.mode, cell.verdict, cell.cases, cell.counts.get("unspecified", 0),
                    len(cell.new_findings), bugs, excused, cell.worst_ulp, cell.worst_share, _findings(cell), cell.note,
                    run.provider, run.build, square.jitted, cell.counts.get("unsupported", 0), cell.refused,
                    cell.is_flaky, column_notes,
                ]  # fmt: skip
                writer.writerow(spreadsheet(field) if isinstance(field, str) else field for field in fields)
    return out.getvalue()


def _column_notes(heading: Heading) -> list[str]:
    return [*(note.text for note in heading.coverage), *(note.brief for note in heading.remarks)]


def _findings(cell: CellResult) -> str:
    return " | ".join(f"{finding.case}: {finding.summary or finding.symptom}" for finding in cell.findings)
