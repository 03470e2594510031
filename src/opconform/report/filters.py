"""What a page's script needs in order to filter the matrix, in a few bytes for each cell."""

from collections.abc import Iterable

from opconform.report.asked import asked_for
from opconform.report.disagreement import disagreements
from opconform.report.matrix import Matrix, OpRow, in_order
from opconform.report.status import INAPPLICABLE, NOT_RUN, STATUSES, status_of
from opconform.results.column import Column
from opconform.results.records import WORST_FIRST, CellResult

_LETTERS = {status: chr(ord("a") + position) for position, status in enumerate(STATUSES)}


class Filters:
    def __init__(self, matrix: Matrix) -> None:
        columns = matrix.columns
        variants = sorted({key[1:] for column in columns for key in column.cells})
        self._numbers = {variant: number for number, variant in enumerate(variants)}
        self._positions = {column.key: position for position, column in enumerate(columns)}
        self.frameworks = list(dict.fromkeys(column.run.framework for column in columns))
        self.choices = {
            name: in_order(variant[position] for variant in variants)
            for position, name in enumerate(("check", "dtype", "mode"))
        }
        self.devices = sorted({column.run.device for column in columns})
        seen = {NOT_RUN, INAPPLICABLE}.union(*(heading.tally.statuses for heading in matrix.headings))
        self.statuses = [status for status in STATUSES if status in seen]
        present = {name for status in self.statuses for name in (status.verdict, status.tone)}
        self.verdicts = {name: name in present for name in ("new", "known", *WORST_FIRST)}
        self.tables = {
            "variants": variants,
            "statuses": [vars(status) for status in STATUSES],
            "columns": [
                {
                    "framework": column.run.framework,
                    "device": column.run.device,
                    "asked": [number for it, number in self._numbers.items() if asked_for(column, it, columns)],
                }
                for column in columns
            ],
        }

    def encode(self, row: OpRow) -> list[str]:
        """For each square, a word for each cell.

        That is the number of its variant, a letter for its status, `!` if it only replays known bugs, and a number
        whose bits are the columns that it disagrees with.
        """
        against = disagreements(row)
        return [
            " ".join(self._word(cell, against.get((position, cell.key), ())) for cell in square.cells)
            for position, square in enumerate(row.squares)
        ]

    def places(self, cells: Iterable[tuple[Column, CellResult]]) -> str:
        """For an item of a list: the position of a column and the number of a variant, for each of its cells."""
        return " ".join({f"{self._positions[column.key]}:{self._numbers[cell.key[1:]]}": 0 for column, cell in cells})

    def _word(self, cell: CellResult, others: Iterable[int]) -> str:
        bits = sum(1 << position for position in others)
        return f"{self._numbers[cell.key[1:]]}{_LETTERS[status_of(cell)]}{'!' * cell.only_replays}{bits or ''}"
