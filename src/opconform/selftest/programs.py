"""Runs the sweep's programs with each planted rewrite in turn."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any, cast

import numpy as np

from opconform.judge.problem import Problem
from opconform.programs.case import ProgramCase
from opconform.programs.recipe import Recipe
from opconform.programs.sweep import Goal
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examiner
from opconform.run.options import Options
from opconform.run.plan import plan, select
from opconform.run.programs.check import ProgramCheck
from opconform.selection import join_case_id
from opconform.selftest.rewrites import Rewrite
from opconform.selftest.trial import Outcome
from opconform.spec.catalog import Catalog

ADAPTER = "opconform.adapters.torch.planted.compiler:RewritingAdapter"
RIGHT_PROGRAMS = 40  # of each cell, for a right rewrite
OF_RIGHT_REWRITES = tuple(f"programs-{group}" for group in ("pairs", "rewrites", "reuse", "motifs", "memory"))


def try_rewrites(catalog: Catalog, rewrites: Sequence[Rewrite], seed: int) -> dict[str, list[Outcome]]:
    trial = RewriteTrial(catalog, seed)
    try:
        return {rewrite.name: trial.outcomes(rewrite) for rewrite in rewrites}
    finally:
        trial.backend.stop()


class RewriteTrial:
    """It has the goals of the standard level, but for the search, so that no catch is owed to luck."""

    def __init__(self, catalog: Catalog, seed: int) -> None:
        options = Options(ops=("programs",), checks=("values",), modes=("compiled", "dynamic"), seed=seed)
        self.backend = Backend(ADAPTER, "cpu", options)
        cells = plan(options, select(options, catalog), [self.backend])
        self._goals = {cell: _check(cell).goals(cell) for cell in cells if cell.subject.op != "programs-search"}
        self._programs: dict[tuple[Cell, str], ProgramCase | None] = {}

    def outcomes(self, rewrite: Rewrite) -> list[Outcome]:
        with np.errstate(all="ignore"):
            return list(self._pass(rewrite)) if rewrite.is_right else [self._catch(rewrite)]

    def _catch(self, rewrite: Rewrite) -> Outcome:
        """The goals whose names have most in common with the rewrite come first, which only saves time."""
        words = {word for each in (*rewrite.needs, rewrite.name) for word in _words(each)}
        places = [(cell, goal) for cell, goals in self._goals.items() if cell.mode == rewrite.mode for goal in goals]
        places.sort(key=lambda place: -len(words & _words(f"{place[0].subject.op} {place[1].name}")))
        tried = applied = 0
        for cell, goal in places:
            if case := self._program(cell, goal, rewrite):
                problems, count = self._examine(_quick(cell), case, rewrite)
                tried, applied = tried + 1, applied + count
                if problems and (problem := self._confirmed(cell, case, rewrite)):
                    is_slip = problem.symptom in ("error", "unexpected-error", "crash")  # each fault is a silent one
                    why = f"{_id(cell, case)}: {problem.message if is_slip else problem.symptom}"
                    return Outcome("ERROR" if is_slip else "caught", why, dtype=cell.dtype)
        return Outcome("SURVIVED", f"it applied {applied} times in {tried} programs", dtype="float32")

    def _pass(self, rewrite: Rewrite) -> Iterator[Outcome]:
        for cell, goals in self._goals.items():
            if cell.mode != rewrite.mode or cell.subject.op not in OF_RIGHT_REWRITES or "float" not in cell.dtype:
                continue
            passed = 0
            for case in islice(filter(None, (self._program(cell, goal, rewrite) for goal in goals)), RIGHT_PROGRAMS):
                problems, applied = self._examine(_quick(cell), case, rewrite)
                if problems and (problem := self._confirmed(cell, case, rewrite)):
                    yield Outcome("FALSE ALARM", f"{_id(cell, case)}: {problem.symptom}", dtype=cell.dtype)
                passed += bool(applied and not problems)
            if passed:
                yield Outcome("green", f"{'/'.join(cell.key)}: {passed} programs", dtype=cell.dtype)

    def _confirmed(self, cell: Cell, case: ProgramCase, rewrite: Rewrite) -> Problem | None:
        """Under `torch.compile`, and only if the program is right without the rewrite."""
        is_wrong_anyway = self._examine(_quick(cell), case, None)[0]
        return None if is_wrong_anyway else next(iter(self._examine(cell, case, rewrite)[0]), None)

    def _program(self, cell: Cell, goal: Goal, rewrite: Rewrite) -> ProgramCase | None:
        """The one that a run has for the goal, if it has the ops that the rewrite needs."""
        if not any(_may_have(recipe, rewrite) for recipe in goal.recipes):
            return None
        if (cell, goal.name) not in self._programs:
            cases = _check(cell).candidates(cell, goal, None)
            runnable = (case for case in cases if not _check(cell).inexpressible(cell, case.program))
            self._programs[cell, goal.name] = next(runnable, None)
        case = self._programs[cell, goal.name]
        return case if case and _has(case.steps, rewrite.needs) else None

    def _examine(self, cell: Cell, case: ProgramCase, rewrite: Rewrite | None) -> tuple[list[Problem], int]:
        """With how often the rewrite applied."""
        self.backend.ask(partial(_plant, rewrite.code if rewrite else ""))
        examined = Examiner(cell, self.backend, CrashPolicy([], cell.level), None).examine(cell.check, case)
        return examined.problems, self.backend.ask(partial(_plant, ""))


def _quick(cell: Cell) -> Cell:
    """In the mode in which the planted compiler does without Dynamo."""
    return replace(cell, mode="graph")


def _plant(code: str, adapter: Any) -> int:
    return int(adapter.plant(code))


def _may_have(recipe: Recipe, rewrite: Rewrite) -> bool:
    """Spares building a chain, whose ops are its words and at most some casts."""
    steps = [(word,) for word in (*recipe.words, *["astype"] * ("astype" in recipe.words))]
    return recipe.template != "chain" or _has(steps, rewrite.needs)


def _has(steps: Sequence[Collection[str]], needs: Sequence[str]) -> bool:
    """Whether each need has a step of its own."""
    if not needs:
        return True
    fitting = (at for at, words in enumerate(steps) if set(words) & set(needs[0].split("|")))
    return any(_has([*steps[:at], *steps[at + 1 :]], needs[1:]) for at in fitting)


def _words(text: str) -> set[str]:
    return set("".join(letter if letter.isalpha() else " " for letter in text).split())


def _check(cell: Cell) -> ProgramCheck:
    return cast(ProgramCheck, cell.check)


def _id(cell: Cell, case: ProgramCase) -> str:
    return join_case_id(cell.key, case.name)
