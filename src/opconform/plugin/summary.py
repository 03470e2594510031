"""What a run prints before its first cell, and after its last."""

from collections import defaultdict
from pathlib import Path

from rich.console import Console

from opconform.console import harmless
from opconform.errors import UserError
from opconform.report.html import write_index
from opconform.report.notes import Note, files_left_out, selected, unshown_failures
from opconform.report.programs import programs_covered
from opconform.report.terminal import print_notes, print_summary
from opconform.results.reader import read_columns
from opconform.results.records import Run


def print_opening(runs: list[Run], facts: list[str]) -> None:
    console = Console(highlight=False)
    console.print()
    said: dict[Note, list[str]] = defaultdict(list)
    for run in runs:
        for note in selected([run]):
            said[note].append(f"{run.framework} on {run.device}")
    for note, titles in said.items():
        print_notes("opconform" if len(titles) == len(runs) else ", ".join(titles), [note], console)
    print_notes("opconform", list(map(Note, facts)), console)


def print_ending(files: list[Path], folder: Path, facts: list[str], verbose: bool) -> None:
    """The matrix of the run's own `files`, and then what the report of the whole folder adds to it."""
    console = Console(highlight=False)
    console.print()
    try:
        own = {column.key: column for column in read_columns(files)}
        print_summary(list(own.values()), console, verbose)
        for column in own.values():
            print_notes(column.title, list(programs_covered(column)), console)
        print_notes("opconform", list(map(Note, facts)), console)
        for column in read_columns([folder]):
            left_out = files_left_out(column) if column.key in own else ()
            print_notes(column.title, [*left_out, *unshown_failures(own.get(column.key), column)], console)
        console.out(harmless(f"Report: {write_index(folder).resolve()}"))
    except (UserError, OSError) as error:
        console.out(harmless(f"The results are saved, but the report could not be written: {error}"))
