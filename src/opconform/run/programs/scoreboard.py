"""Keeps the score of a cell of programs, in which a failure goes by what it was traced to."""

from collections.abc import Iterator

from opconform.cases.case import Case
from opconform.judge.problem import Problem
from opconform.known.model import Rule
from opconform.run.programs.diagnosis import Diagnosis
from opconform.run.scoreboard import Scoreboard


class ProgramScoreboard(Scoreboard):
    def __init__(self, rules: list[Rule]) -> None:
        super().__init__(rules)
        self.diagnoses: dict[Case, Diagnosis] = {}

    def causes(self, diagnosis: Diagnosis) -> set[object]:
        """The names of the entries that cover it, and something else for what none does."""
        return {rule.name if rule else diagnosis.cause(part) for rule, part in diagnosis.parts(self._rules)}

    def uncovered(self) -> Iterator[tuple[Case, Problem]]:
        for case, found in self.diagnoses.items():
            yield from ((case, part) for rule, part in found.parts(self._rules) if rule is None)

    def _divide(self, problem: Problem, case: Case) -> Iterator[tuple[Rule | None, Problem]]:
        diagnosis = self.diagnoses.get(case)
        return diagnosis.divide(problem, self._rules) if diagnosis else super()._divide(problem, case)

    def _cause(self, case: Case, problem: Problem) -> object:
        diagnosis = self.diagnoses.get(case)
        return diagnosis.cause(problem) if diagnosis else super()._cause(case, problem)
