"""The dashboard: a static site of the newest run, of each earlier one, and of how the one led to the other."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from opconform.atomic import write_atomically
from opconform.report.diff_formats import diff_markdown
from opconform.report.entries import Entries
from opconform.report.history import History
from opconform.report.html import column_slug, page_of, render
from opconform.report.matrix import Heading, Matrix
from opconform.report.models import models
from opconform.report.nights import Night
from opconform.report.ownership import MARK, claim, is_found_case, is_marked, is_report
from opconform.report.snapshot import snapshot_script
from opconform.report.status import Tally
from opconform.report.text import markdown, one_line, slug
from opconform.results.column import Column

MOST_BYTES_OF_NIGHTS = 400_000_000  # which leaves 100 MB of a site of 500 for the newest run
_OWN_FILES = ("ops/*.html", "badges/*.svg", "night-*.html", "night-*.js", "compare.html", "workload-*.html")


def write_site(runs: list[Path], out: Path) -> Path:
    """Writes nothing unless every run can be read, and every file is free to be replaced."""
    with tempfile.TemporaryDirectory() as scratch:
        archive = _Archive(Path(scratch), newest=runs[-1].name)
        history = History(runs, archive.add)
        files = {out / name: content for name, content in (*archive.files(), *_files(history, archive.stems))}
        for path in files:
            claim(path, "--out", is_found_case if path.suffix == ".json" else is_report)
        for path, content in files.items():
            write_atomically(path, content.read_bytes() if isinstance(content, Path) else content)
    # Found cases stay: they are small, and a command that someone has noted down may still read one.
    for path in {path for pattern in _OWN_FILES for path in out.glob(pattern)} - files.keys():
        if not path.is_symlink() and is_marked(path):
            path.unlink()
    return out / "index.html"


class _Archive:
    """The files of each night, which wait on disk. If they outgrow the site, those of the oldest are dropped."""

    def __init__(self, folder: Path, newest: str) -> None:
        self._folder, self._newest = folder, newest
        self._sizes: dict[str, int] = {}

    @property
    def stems(self) -> list[str]:
        return list(self._sizes)

    def add(self, night: Night, columns: list[Column]) -> None:
        texts = {"js": f"{snapshot_script(night.stem, columns)}// {MARK}\n"}
        if night.name != self._newest:
            texts["html"] = page_of(Matrix(columns), "night.html.jinja", night=night) + MARK
        self._sizes[night.stem] = sum(
            (self._folder / f"{night.stem}.{kind}").write_bytes(text.encode(errors="replace"))
            for kind, text in texts.items()
        )
        while sum(self._sizes.values()) > MOST_BYTES_OF_NIGHTS and len(self._sizes) > 1:
            del self._sizes[self.stems[0]]

    def files(self) -> Iterator[tuple[str, Path]]:
        return ((path.name, path) for path in sorted(self._folder.iterdir()) if path.stem in self._sizes)


def _files(history: History, archived: list[str]) -> Iterator[tuple[str, str | bytes]]:
    matrix = Matrix(history.columns)
    entries = Entries(matrix.columns)
    for row in matrix.rows:
        yield (
            f"ops/{slug(row.name)}.html",
            render("op-page.html.jinja", row=row, entries=entries, history=history) + MARK,
        )
    for cause in matrix.causes:
        for saved in filter(None, map(history.saved_case, cause.sightings)):
            yield saved.in_site, saved.file.read_bytes()
    for heading in matrix.headings:
        yield f"badges/{column_slug(heading.column)}.svg", _badge(heading.column.title, [heading])
    yield "badge.svg", _badge("opconform", matrix.headings)
    yield "changes.md", f"{_changes(history)}\n{MARK}\n"
    nights = [night for night in history.nights if night.stem in archived]
    yield "compare.html", render("compare.html.jinja", nights=nights) + MARK
    verdicts = models(matrix.columns)
    for name, by_column in verdicts.items():
        page = render("workload.html.jinja", name=name, by_column=by_column, matrix=matrix, history=history)
        yield f"workload-{slug(name)}.html", page + MARK
    yield "index.html", page_of(matrix, "dashboard.html.jinja", history=history, archived=archived, models=verdicts)


def _changes(history: History) -> str:
    missing = "".join(f"- {markdown(line)}\n" for line in history.missing())
    missing = missing and f"\n## Missing\n\n{missing}"
    if history.diff is None:
        return "# The first run\n\nNothing to compare yet.\n"
    return (diff_markdown(history.diff) if history.diff.columns else "# No results\n") + missing


def _badge(label: str, headings: list[Heading]) -> str:
    tally = Tally(cell for heading in headings for cell in heading.column.cells.values())
    whole = all(heading.state == "complete" for heading in headings)
    message = tally.score + ("" if whole or not tally.judged else ", incomplete")
    label = ", ".join([label, *sorted({term for heading in headings for term in heading.terms})])
    judged = headings and all(heading.tally.judged for heading in headings)
    colour = "#c9302c" if tally.tones["new"] else "#1f7a43" if whole and judged else "#6a737d"
    return render("badge.svg.jinja", label=one_line(label), message=message, colour=colour) + MARK
