"""The verdicts on models, in the terminal and in Markdown."""

from collections.abc import Iterator

from rich.console import Console
from rich.text import Text

from opconform.report.text import count, markdown, one_line
from opconform.report.workloads import CallGroup, Fate, ModelVerdict, model_verdicts
from opconform.results.column import Column

_MOST_GROUPS = 6  # of one fate, with a line each; the others are only named
_STYLES: dict[Fate, str] = {"wrong": "bold red", "missing": "magenta", "fallen back": "yellow", "right": "green"}


def print_verdicts(columns: list[Column], console: Console) -> None:
    def say(line: str, style: str = "", indent: int = 2) -> None:
        console.print(Text(" " * indent + one_line(line), style), soft_wrap=True)

    for verdict in model_verdicts(columns):
        say(f"{_title(verdict)}: {count(verdict.total, 'call')}", "bold", 0)
        say(verdict.shares, _STYLES.get(verdict.fate, ""))
        for fate in verdict.counts:
            groups = [group for group in verdict.groups if group.fate == fate]
            for group in groups[:_MOST_GROUPS]:
                line = f"{fate:<11} {verdict.percent(group.count):>6}  {group.op}, {count(group.count, 'call')}"
                say(f"{line}: {_why(group)[:160]}", _STYLES.get(fate, ""))
                if group.outcome.rerun and not group.outcome.known:
                    say(f"as in ({group.example.arguments}); rerun: {group.outcome.rerun}", "dim", 6)
            if others := groups[_MOST_GROUPS:]:
                say(f"{fate} too: {', '.join(f'{group.op} {group.count:,}' for group in others)}")
        for note in verdict.notes:
            say(note, "dim")


def verdicts_markdown(columns: list[Column]) -> Iterator[str]:
    for verdict in model_verdicts(columns):
        yield from ("", f"## {markdown(_title(verdict))}", "")
        yield markdown(" ".join([f"Of {count(verdict.total, 'call')}: {verdict.shares}.", *verdict.notes]))
        if verdict.groups:
            yield from ("", "| fate | share | calls | operator | for example | why |", "|" + " --- |" * 6)
        for group in verdict.groups:
            why = _why(group) + (f"; rerun: {group.outcome.rerun}" if group.outcome.rerun else "")
            row = group.fate, verdict.percent(group.count), f"{group.count:,}", group.op, group.example.arguments, why
            yield f"| {' | '.join(map(markdown, row))} |"


def _title(verdict: ModelVerdict) -> str:
    return f"Workload {verdict.name}, {verdict.column.title}"


def _why(group: CallGroup) -> str:
    outcome = group.outcome
    return f"known as {outcome.known}" if outcome.known else outcome.why
