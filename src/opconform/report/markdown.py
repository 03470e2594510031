"""The matrix, and the list of framework bugs, in Markdown."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from opconform.report.aten import AtenTable, aten_tables
from opconform.report.causes import Cause
from opconform.report.matrix import Matrix, Square, in_order
from opconform.report.notes import is_partly_supported, provenance, refusals
from opconform.report.status import TONES
from opconform.report.text import count, markdown, markdown_block, some
from opconform.report.verdict import new_causes, places, verdict
from opconform.report.workload_text import verdicts_markdown
from opconform.results.column import Column

_FOLDER_OF_A_FRAME = re.compile(r'(?<=File ")[^"]*/(?=[^"]*", line \d)')  # it means nothing on another machine
_KEY = (
    "A *cell* is one op, check, dtype and mode. The score is the cells that pass, are partly supported or differ only "
    "by a documented convention, out of those that were judged: it leaves out cells that are unsupported, gave no "
    "evidence or did not run. Below, *n/m* counts the op's cells that have the verdict shown, and brackets say what "
    "the others are. *Composed* marks an op that the framework lacks, built from its other ops, and *jitted* one that "
    "is compiled in the eager mode too."
)


def table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> list[str]:
    header = list(header)
    return [f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows)]


def matrix_markdown(matrix: Matrix) -> str:
    headings = matrix.headings
    titles = [markdown(column.title) for column in matrix.columns]
    totals = [
        ["version", *(markdown(h.column.run.version) for h in headings)],
        ["score", *(f"**{h.tally.score}**" for h in headings)],
        *([f"cells: {label}", *(f"{h.tally.tones[tone]:,}" for h in headings)] for tone, label in TONES.items()),
        ["cases", *(f"{h.tally.cases:,}" for h in headings)],
        ["cases that the spec leaves unspecified", *(f"{h.tally.unspecified:,}" for h in headings)],
        ["known bugs", *(str(h.causes["bug"]) for h in headings)],
        ["conventions", *(str(h.causes["convention"]) for h in headings)],
        ["new findings", *(str(h.causes["new"]) for h in headings)],
    ]
    cells, cases = sum(h.tally.total for h in headings), sum(h.tally.cases for h in headings)
    headline = f"{count(len(matrix.rows), 'op')}, {count(cells, 'cell')} and {count(cases, 'case')}. {_census(matrix)}"
    lines = ["# Conformance matrix", "", headline, "", *_causes(matrix), *_notes(matrix), ""]
    lines += [*table(["", *titles], totals), "", _KEY, *verdicts_markdown(matrix.columns)]
    lines += [line for each in aten_tables(matrix.columns) for line in _aten(each)]
    for family, rows in matrix.families.items():
        squares = ([markdown(row.name), *map(_square, row.squares)] for row in rows)
        lines += ["", f"## {markdown(family)}", "", *table(["op", *titles], squares)]
    return "\n".join([*lines, *_refusals(matrix)]) + "\n"


def findings_markdown(matrix: Matrix) -> str:
    lines = [
        "# Findings",
        "",
        f"{_census(matrix)} Bugs and new findings are listed here, gravest first, each with its smallest failing case. "
        "The labels *bug* and *convention* in the known entries that ship with opconform are model-labelled.",
        "",
        *_notes(matrix),
    ]
    bugs = [cause for cause in matrix.causes if cause.kind != "convention"]
    for symptom, group in groupby(enumerate(bugs, start=1), key=lambda item: item[1].symptom):
        lines += ["", f"## {markdown(symptom.capitalize())}"]
        for number, cause in group:
            lines += ["", *_item(number, cause)]
    return "\n".join([*lines, *_refusals(matrix)]) + "\n"


def _causes(matrix: Matrix) -> list[str]:
    lines = [line for note in verdict(matrix) for line in (f"**{markdown(note.text)}**", "")]
    rows = [
        [
            str(number),
            markdown(cause.title) + " (in the baseline)" * cause.in_baseline,
            markdown(places(cause, with_columns=len(matrix.columns) > 1)),
            markdown(cause.lead.finding.case),
        ]
        for number, cause in enumerate(new_causes(matrix), start=1)
    ]
    causes = ["## Causes", "", *table(["", "cause", "seen in", "plainest case"], rows), "", "## Columns", ""]
    return [*lines, *causes] if rows else lines


def _aten(aten: AtenTable) -> list[str]:
    lines = ["", f"## ATen ops of {markdown(aten.column.title)}", "", f"{aten.summary}."]
    if rows := aten.rows_in("wrong", "missing", "fallback"):
        cells = ([markdown(row.name), row.state, markdown(row.details), markdown(row.through)] for row in rows)
        lines += ["", *table(["ATen op", "state", "in", "seen through"], cells)]
    for state in ("right", "not reached"):
        if names := [row.name for row in aten.rows_in(state)]:
            lines += ["", f"**{state.capitalize()}:** {markdown(', '.join(names))}"]
    return lines


def _census(matrix: Matrix) -> str:
    bugs, conventions, new = (sum(c.kind == kind for c in matrix.causes) for kind in ("bug", "convention", "new"))
    return f"{count(bugs, 'known bug')}, {count(conventions, 'convention')} and {count(new, 'new finding')}."


def _notes(matrix: Matrix) -> Iterator[str]:
    for heading in matrix.headings:
        run = heading.column.run
        facts = [run.version, f"{run.level} level", f"seed {run.seed}", f"run on {run.started[:10]}"]
        yield "- " + markdown(f"{heading.column.title}: {', '.join([*facts, *run.hardware.values()])}")
        for note in heading.notes:
            yield f"  - **{markdown(note.text)}**" if note.tone else f"  - {markdown(note.text)}"


def _refusals(matrix: Matrix) -> list[str]:
    lines = [
        f"- {markdown(f'{column.title}: {line}')}"
        for column in matrix.columns
        for line in refusals([cell for cell in column.cells.values() if is_partly_supported(cell)])
    ]
    return ["", "## Partly supported", "", *lines] if lines else []


def _square(square: Square) -> str:
    status = square.tally.status
    text = f"{status.symbol} {status.label} {square.tally.fraction}".strip()
    traits = [", composed"] * square.composed + [", jitted"] * square.jitted
    return "".join([f"**{text}**" if status.tone == "new" else text, *traits])


def _item(number: int, cause: Cause) -> list[str]:
    column, _, finding = cause.lead
    title = f"{column.run.framework} {some(sorted(cause.seen_in('op')), 4)}: {finding.known or 'new finding'}"
    lines = [f"### {number}. {markdown(title)}", ""]
    if reason := cause.known.reason if cause.known else cause.title:
        lines += [markdown(reason), ""]
    rerun = [f"rerun: {finding.rerun}"] if finding.rerun else []
    details = [_FOLDER_OF_A_FRAME.sub("", line) for line in finding.details]
    lines += [*markdown_block([f"case:  {finding.case}", finding.summary, *details, *rerun]), ""]
    where = [
        ", ".join(dict.fromkeys(_installation(sighting.column) for sighting in cause.sightings)),
        *(", ".join(in_order(cause.seen_in(field))) for field in ("check", "dtype", "mode")),
    ]
    lines.append(f"- Seen in {count(cause.cells, 'cell')}: {markdown('; '.join(where))}")
    lines += [
        f"- {markdown(said.capitalize())}" for said in {provenance(s.finding): 0 for s in cause.sightings} if said
    ]
    if finding.blame:
        lines.append(f"- The fault is the {finding.blame}'s")
    if known := cause.known:
        facts = {"Source": known.source, "Ticket": known.ticket, "Expires": known.expires}
        lines += [f"- {name}: {markdown(fact)}" for name, fact in facts.items() if fact]
    return lines


def _installation(column: Column) -> str:
    return f"{column.run.framework} {column.run.version} on {column.run.device}"
