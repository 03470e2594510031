"""The dashboard: a static site of the newest run, and of how it came to be so."""

from pathlib import Path

from opconform.report.diff_formats import diff_markdown
from opconform.report.files import write_atomically
from opconform.report.history import History
from opconform.report.html import Filters, column_slug, render
from opconform.report.matrix import Heading, Matrix
from opconform.report.status import Tally
from opconform.report.text import one_line, slug

# Marks the pages and badges that a later build may delete.
_MARK = "<!-- opconform -->"


def write_site(history: History, out: Path) -> Path:
    matrix = Matrix(history.columns)
    written = set()

    def write(name: str, text: str) -> None:
        write_atomically(out / name, text)
        written.add(out / name)

    for row in matrix.rows:
        write(f"ops/{slug(row.name)}.html", render("op-page.html.jinja", row=row, history=history) + _MARK)
    for heading in matrix.headings:
        write(f"badges/{column_slug(heading.column)}.svg", _badge(heading.column.title, [heading]))
    write("badge.svg", _badge("opconform", matrix.headings))
    write("changes.md", diff_markdown(history.diff) if history.diff else "# The first run\n\nNothing to compare yet.\n")
    write("index.html", render("dashboard.html.jinja", matrix=matrix, filters=Filters(matrix), history=history))

    for file in {*out.glob("ops/*.html"), *out.glob("badges/*.svg")} - written:
        if file.read_bytes().endswith(_MARK.encode()):
            file.unlink()
    return out / "index.html"


def _badge(label: str, headings: list[Heading]) -> str:
    tally = Tally(cell for heading in headings for cell in heading.column.cells.values())
    whole = all(heading.state == "complete" for heading in headings)
    message = tally.score + ("" if whole or not tally.judged else ", incomplete")
    label = ", ".join([label, *sorted({term for heading in headings for term in heading.terms})])
    colour = "#c9302c" if tally.tones["new"] else "#1f7a43" if whole and tally.judged else "#6a737d"
    return render("badge.svg.jinja", label=one_line(label), message=message, colour=colour) + _MARK
