"""The report of one run as a self-contained page, and the templates that the dashboard shares with it."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import jinja2

from opconform.atomic import write_atomically
from opconform.report import text, workloads
from opconform.report.aten import aten_tables
from opconform.report.diff import KINDS
from opconform.report.entries import Entries
from opconform.report.filters import Filters
from opconform.report.matrix import Matrix, in_order
from opconform.report.models import model_answer
from opconform.report.notes import provenance, refusals
from opconform.report.ownership import claim
from opconform.report.plots import error_plots
from opconform.report.porting import open_calls, support
from opconform.report.snapshot import packed
from opconform.report.status import STATUSES, TONES, status_of
from opconform.report.verdict import new_causes
from opconform.results.column import Column, moment
from opconform.results.reader import read_columns
from opconform.results.records import JUDGED, WORST_FIRST
from opconform.symptoms import symptom_words

# What the script that compares two runs knows of verdicts.
_COMPARING = {
    "statuses": list(map(vars, STATUSES)),
    "worstFirst": WORST_FIRST,
    "judged": sorted(JUDGED),
    "kinds": KINDS,
}


def write_index(folder: Path) -> Path:
    """Write `index.html` beside the folder's result files."""
    index = claim(folder / "index.html", "--report-dir")
    write_atomically(index, _pieces(Matrix(read_columns([folder]))))
    return index


def matrix_html(matrix: Matrix) -> str:
    return "".join(_pieces(matrix))


def page_of(matrix: Matrix, template: str, **values: object) -> str:
    return "".join(_pieces(matrix, template, **values))


def _pieces(matrix: Matrix, template: str = "report.html.jinja", **values: object) -> Iterator[str]:
    shared = {"matrix": matrix, "filters": Filters(matrix), "entries": Entries(matrix.columns)}
    return _templates().get_template(template).generate(shared | values)


def render(template: str, **values: object) -> str:
    return _templates().get_template(template).render(values)


def column_slug(column: Column) -> str:
    return text.slug(*(column.key if column.track else column.key[:2]))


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
    templates.globals.update(KINDS=KINDS, TONES=TONES, FATE_TONES=workloads.TONES, COMPARING=_COMPARING)
    templates.filters |= {
        "aten_tables": aten_tables,
        "column_slug": column_slug,
        "counted": text.count,
        "error_plots": error_plots,
        "in_order": in_order,
        "model_answer": model_answer,
        "model_verdicts": workloads.model_verdicts,
        "moment": moment,
        "new_causes": new_causes,
        "number": "{:,}".format,
        "open_calls": open_calls,
        "packed": packed,
        "provenance": provenance,
        "refusals": refusals,
        "slug": text.slug,
        "some": text.some,
        "status": status_of,
        "support": support,
        "symptom": symptom_words,
    }
    return templates
