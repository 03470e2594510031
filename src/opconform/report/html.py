"""The report of one run as a self-contained page, and the templates that the dashboard shares with it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import jinja2

from opconform.atomic import write_atomically
from opconform.report import text, workloads
from opconform.report.diff import KINDS
from opconform.report.matrix import Matrix, in_order
from opconform.report.notes import provenance, refusals
from opconform.report.ownership import claim
from opconform.report.plots import error_bars
from opconform.report.status import NOT_RUN, STATUSES, TONES, status_of
from opconform.results.reader import Column, moment, read_columns
from opconform.results.records import CellResult
from opconform.symptoms import symptom_words


def write_index(folder: Path) -> Path:
    """Write `index.html` beside the folder's result files."""
    index = claim(folder / "index.html", "--report-dir")
    write_atomically(index, _pieces(Matrix(read_columns([folder]))))
    return index


def matrix_html(matrix: Matrix) -> str:
    return "".join(_pieces(matrix))


def _pieces(matrix: Matrix) -> Iterator[str]:
    return _templates().get_template("report.html.jinja").generate(matrix=matrix, filters=Filters(matrix))


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def column_slug(column: Column) -> str:
    return text.slug(*(column.key if column.track else column.key[:2]))


class Filters:
    """What the page's script needs in order to filter cells, in a few bytes for each."""

    def __init__(self, matrix: Matrix) -> None:
        variants = sorted({key[1:] for column in matrix.columns for key in column.cells})
        self._numbers = {variant: number for number, variant in enumerate(variants)}
        self.choices = {
            name: in_order(variant[position] for variant in variants)
            for position, name in enumerate(("check", "dtype", "mode"))
        }
        seen = {NOT_RUN}.union(*(heading.tally.statuses for heading in matrix.headings))
        self.statuses = [status for status in STATUSES if status in seen]
        self.tables = {"variants": variants, "statuses": [vars(status) for status in STATUSES]}

    def encode(self, cells: list[CellResult]) -> str:
        """For each cell, the number of its variant, then a letter for its status."""
        return "".join(f"{self._numbers[c.key[1:]]}{chr(ord('a') + STATUSES.index(status_of(c)))}" for c in cells)


@cache
def _templates() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.PackageLoader("opconform.report"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.globals.update(KINDS=KINDS, TONES=TONES, FATE_TONES=workloads.TONES)
    templates.filters |= {
        "column_slug": column_slug,
        "counted": text.count,
        "error_bars": error_bars,
        "in_order": in_order,
        "model_verdicts": workloads.model_verdicts,
        "moment": moment,
        "number": "{:,}".format,
        "provenance": provenance,
        "refusals": refusals,
        "slug": text.slug,
        "some": text.some,
        "status": status_of,
        "symptom": symptom_words,
    }
    return templates
