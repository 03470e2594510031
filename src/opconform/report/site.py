"""The dashboard: a static site of the newest run, and of how it came to be so."""

from collections.abc import Iterator
from pathlib import Path

from opconform.atomic import write_atomically
from opconform.report.diff_formats import diff_markdown
from opconform.report.history import History
from opconform.report.html import Filters, column_slug, render
from opconform.report.matrix import Heading, Matrix
from opconform.report.ownership import MARK, claim, is_found_case, is_marked, is_report
from opconform.report.status import Tally
from opconform.report.text import one_line, slug


def write_site(history: History, out: Path) -> Path:
    """Writes nothing unless every file is free to be replaced."""
    files = {out / name: content for name, content in _files(history)}
    for path in files:
        claim(path, "--out", is_found_case if path.suffix == ".json" else is_report)
    for path, content in files.items():
        write_atomically(path, content)
    # Found cases stay: they are small, and a command that someone has noted down may still read one.
    for path in {*out.glob("ops/*.html"), *out.glob("badges/*.svg")} - files.keys():
        if not path.is_symlink() and is_marked(path):
            path.unlink()
    return out / "index.html"


def _files(history: History) -> Iterator[tuple[str, str | bytes]]:
    matrix = Matrix(history.columns)
    for row in matrix.rows:
        yield f"ops/{slug(row.name)}.html", render("op-page.html.jinja", row=row, history=history) + MARK
    for cause in matrix.causes:
        for saved in filter(None, map(history.saved_case, cause.sightings)):
            yield saved.in_site, saved.file.read_bytes()
    for heading in matrix.headings:
        yield f"badges/{column_slug(heading.column)}.svg", _badge(heading.column.title, [heading])
    yield "badge.svg", _badge("opconform", matrix.headings)
    changes = diff_markdown(history.diff) if history.diff else "# The first run\n\nNothing to compare yet.\n"
    yield "changes.md", f"{changes}\n{MARK}\n"
    yield "index.html", render("dashboard.html.jinja", matrix=matrix, filters=Filters(matrix), history=history)


def _badge(label: str, headings: list[Heading]) -> str:
    tally = Tally(cell for heading in headings for cell in heading.column.cells.values())
    whole = all(heading.state == "complete" for heading in headings)
    message = tally.score + ("" if whole or not tally.judged else ", incomplete")
    label = ", ".join([label, *sorted({term for heading in headings for term in heading.terms})])
    judged = headings and all(heading.tally.judged for heading in headings)
    colour = "#c9302c" if tally.tones["new"] else "#1f7a43" if whole and judged else "#6a737d"
    return render("badge.svg.jinja", label=one_line(label), message=message, colour=colour) + MARK
