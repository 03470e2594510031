"""Which of the ATen ops under a failing case is at fault, by what the column's other cells say of each."""

import re
from collections import defaultdict

from opconform.results.column import Column
from opconform.results.records import CellResult, Finding


class Suspects:
    def __init__(self, column: Column) -> None:
        # By dtype: the ops that failed with no other beside them, and those of cells in which nothing failed.
        self._failed: dict[tuple[str, str], set[str]] = defaultdict(set)
        self._cleared: dict[str, set[str]] = defaultdict(set)
        self._cleared_in: dict[tuple[str, str], set[str]] = defaultdict(set)  # by op and dtype
        for cell in column.cells.values() if column.run.core_aten else ():
            if cell.aten and not cell.findings:
                self._cleared[cell.dtype].update(cell.aten.right)
                self._cleared_in[cell.op, cell.dtype].update(cell.aten.right)
            for finding in cell.findings:
                if len(finding.aten) == 1:
                    self._failed[cell.dtype, _kind(finding)].update(finding.aten)

    def of(self, cell: CellResult, finding: Finding) -> list[str]:
        """One op where the evidence singles it out, and else all that it leaves."""
        if finding.symptom == "fallback" and (named := re.findall(r"aten::(\w+)", finding.summary)):
            return named
        ops = finding.aten
        failed = [op for op in ops if op in self._failed[cell.dtype, _kind(finding)]]
        nowhere_right = [op for op in ops if op not in self._cleared[cell.dtype]]
        not_right_here = [op for op in ops if op not in self._cleared_in[cell.op, cell.dtype]]
        return [op for op in failed if op in not_right_here] or nowhere_right or not_right_here or ops


def _kind(finding: Finding) -> str:
    return "value" if finding.symptom in ("value", "precision", "gradient") else finding.symptom
