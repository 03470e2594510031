"""One line for each cell, for spreadsheets."""

import csv
import io

from opconform.report.matrix import Matrix
from opconform.report.text import spreadsheet
from opconform.results.records import Cell

_HEADER = """
    framework device track version profile waivers family op composed check dtype mode verdict cases unspecified
    new_findings known_bugs conventions worst_ulp worst_share findings note
"""


def matrix_csv(matrix: Matrix) -> str:
    out = io.StringIO()
    # Quoted, so that no text splits into fields where the separator is a semicolon.
    writer = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    out.write(",".join(_HEADER.split()) + "\n")
    for row in matrix.rows:
        for square in row.squares:
            run = square.column.run
            conventions = {name for name, known in run.known.items() if known.kind == "convention"}
            for cell in square.cells:
                known = {finding.known for finding in cell.findings if finding.known is not None}
                bugs, excused = (" ".join(sorted(names)) for names in (known - conventions, known & conventions))
                fields = [
                    *square.column.key, run.version, run.profile, run.waivers, row.op.family, cell.op, square.composed,
                    cell.check, cell.dtype, cell.mode, cell.verdict, cell.cases, cell.counts.get("unspecified", 0),
                    len(cell.new_findings), bugs, excused, cell.worst_ulp, cell.worst_share, _findings(cell), cell.note,
                ]  # fmt: skip
                writer.writerow(spreadsheet(field) if isinstance(field, str) else field for field in fields)
    return out.getvalue()


def _findings(cell: Cell) -> str:
    return " | ".join(f"{finding.case}: {finding.summary or finding.symptom}" for finding in cell.findings)
