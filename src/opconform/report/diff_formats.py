"""A diff for the terminal, in Markdown and in JSON."""

import msgspec
from rich.console import Console
from rich.text import Text

from opconform.report.diff import KINDS, Change, ChangeGroup, ColumnDiff, Diff
from opconform.report.markdown import table
from opconform.report.matrix import Heading
from opconform.report.status import Tally
from opconform.report.terminal import plain
from opconform.report.text import count, markdown, some
from opconform.results.column import Column

# Lines for each column. GitHub drops a job summary of more than 1 MiB, and JSON has every change.
_MOST_LINES = 100
_LONGEST_DETAIL = 200


def print_diff(diff: Diff, console: Console) -> None:
    for column in diff.columns:
        console.print(plain(column.column.title, "bold") + Text(f"  {_scores(column)}", "not bold"), soft_wrap=True)
        for note in column.notes:
            console.print(Text("  ") + plain(note, "cyan"), soft_wrap=True)
        for group in column.groups[:_MOST_LINES]:
            change = group.lead
            style = "bold red" if group.regression else "green" if change.kind == "fix" else "yellow"
            line = plain(f"{some(group.ops, 8)}: {group.transition} ({group.where})")
            console.print(Text.assemble((f"  {KINDS[change.kind]:<16}", style), line), soft_wrap=True)
            if change.detail:
                console.print(Text(" " * 18) + plain(_detail(group), "dim"), soft_wrap=True)
        if rest := _rest(column):
            console.print(Text(f"  {rest}", "dim"))
        console.print()
    console.print(Text(_summary(diff), "bold red" if diff.regressions else "bold green"), soft_wrap=True)


def diff_markdown(diff: Diff) -> str:
    lines = [f"# {diff.headline}", "", _summary(diff)]
    for column in diff.columns:
        lines += ["", f"## {markdown(column.column.title)}", "", f"- Score: {_scores(column)}"]
        lines += [f"- {markdown(note)}" for note in column.notes]
        if column.groups:
            rows = map(_markdown_row, column.groups[:_MOST_LINES])
            lines += ["", *table(["change", "op", "verdict", "where", "detail"], rows)]
        if rest := _rest(column):
            lines += ["", rest]
    return "\n".join(lines) + "\n"


def diff_json(diff: Diff) -> str:
    document = {
        "format": 1,
        "regressions": diff.regressions,
        "counts": diff.counts,
        "columns": [
            {
                **dict(zip(("framework", "device", "track"), column.column.key, strict=True)),
                "old": _side(column.old),
                "new": _side(column.new),
                "environment": {name: {"old": old, "new": new} for name, (old, new) in column.environment.items()},
                "changes": [_json_change(change) for change in column.changes],
            }
            for column in diff.columns
        ],
    }
    return msgspec.json.format(msgspec.json.encode(document)).decode() + "\n"


def _summary(diff: Diff) -> str:
    kinds = ", ".join(f"{number:,} {KINDS[kind]}" for kind, number in diff.counts.items() if number)
    return f"{diff.headline}. Cells by change: {kinds}." if kinds else "No cell changed."


def _scores(column: ColumnDiff) -> str:
    old, new = (Tally(side.cells.values() if side else ()).score for side in (column.old, column.new))
    return new if old == new else f"{old} → {new}"


def _rest(column: ColumnDiff) -> str:
    rest = sum(len(group.changes) for group in column.groups[_MOST_LINES:])
    return f"{count(rest, 'more cell')} changed; `opconform diff --format=json` lists all." if rest else ""


def _detail(group: ChangeGroup) -> str:
    detail = group.lead.detail
    return detail if len(detail) <= _LONGEST_DETAIL else f"{detail[:_LONGEST_DETAIL]}…"


def _markdown_row(group: ChangeGroup) -> list[str]:
    change = group.lead
    kind = f"**{KINDS[change.kind]}**" if group.regression else KINDS[change.kind]
    return [kind, *map(markdown, (some(group.ops, 8), group.transition, group.where, _detail(group)))]


def _side(column: Column | None) -> dict[str, object] | None:
    if column is None:
        return None
    run, tally = column.run, Tally(column.cells.values())
    notes = [note.text for note in Heading(column).notes]
    facts = {name: getattr(run, name) for name in ("version", "provider", "build", "started", "profile", "waivers")}
    return facts | {"conforming": tally.conforming, "judged": tally.judged, "planned": tally.total, "notes": notes}


def _json_change(change: Change) -> dict[str, object]:
    return {
        "kind": change.kind,
        "regression": change.regression,
        **dict(zip(("op", "check", "dtype", "mode"), change.key, strict=True)),
        "old": change.old.verdict if change.old else "not-run",
        "new": change.new.verdict if change.new else "not-run",
        "detail": change.detail,
        "findings": change.findings,
    }
