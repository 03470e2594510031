"""Runs the sweep's programs with each planted rewrite in turn."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any, cast

import numpy as np

from opconform.programs.case import ProgramCase
from opconform.programs.recipe import Recipe
from opconform.programs.sweep import Goal
from opconform.run.backend import Backend
from opconform.run.cell import Cell
from opconform.run.crashes import CrashPolicy
from opconform.run.examiner import Examined
from opconform.run.options import Options
from opconform.run.plan import plan, select
from opconform.run.programs.check import ProgramCheck
from opconform.run.programs.packs import Caller
from opconform.selftest.rewrites import Rewrite
from opconform.selftest.trial import Outcome
from opconform.spec.catalog import Catalog

ADAPTER = "opconform.adapters.torch.planted.compiler:RewritingAdapter"
RIGHT_PROGRAMS = 12  # of each cell, for a right rewrite
FIRST_PACK = 4  # programs; most faults are caught by one of the first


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
        for cell, cases in self._in_packs(rewrite, places):
            results, count = self._examine(cell, cases, rewrite)
            tried, applied = tried + len(cases), applied + count
            for case, examined in zip(cases, results, strict=True):
                if examined.problems and not self._is_wrong_anyway(cell, case):
                    symptom = examined.problems[0].symptom
                    is_slip = symptom in ("error", "unexpected-error", "crash")  # each planted fault is a silent one
                    why = examined.problems[0].message if is_slip else symptom
                    return Outcome("ERROR" if is_slip else "caught", f"{_id(cell, case)}: {why}", dtype=cell.dtype)
        return Outcome("SURVIVED", f"it applied {applied} times in {tried} programs", dtype="float32")

    def _pass(self, rewrite: Rewrite) -> Iterator[Outcome]:
        for cell, goals in self._goals.items():
            if cell.mode != rewrite.mode or cell.subject.op == "programs-shapes" or "float" not in cell.dtype:
                continue
            cases = list(islice(filter(None, (self._program(cell, goal, rewrite) for goal in goals)), RIGHT_PROGRAMS))
            results, applied = self._examine(cell, cases, rewrite)
            failing = (pair for pair in zip(cases, results, strict=True) if pair[1].problems)
            if alarm := next((pair for pair in failing if not self._is_wrong_anyway(cell, pair[0])), None):
                why = f"{_id(cell, alarm[0])}: {alarm[1].problems[0].symptom}"
                yield Outcome("FALSE ALARM", why, dtype=cell.dtype)
            elif applied:
                yield Outcome("green", f"{'/'.join(cell.key)}: {len(cases)} programs", dtype=cell.dtype)

    def _in_packs(self, rewrite: Rewrite, places: list[tuple[Cell, Goal]]) -> Iterator[tuple[Cell, list[ProgramCase]]]:
        waiting: dict[Cell, list[ProgramCase]] = {}
        for cell, goal in places:
            if case := self._program(cell, goal, rewrite):
                waiting.setdefault(cell, []).append(case)
            if sum(map(len, waiting.values())) == FIRST_PACK:
                yield from waiting.items()
                waiting = {}
        yield from waiting.items()

    def _program(self, cell: Cell, goal: Goal, rewrite: Rewrite) -> ProgramCase | None:
        """The one that a run has for the goal, if it has the ops that the rewrite needs."""
        if not any(_may_have(recipe, rewrite) for recipe in goal.recipes):
            return None
        if (cell, goal.name) not in self._programs:
            cases = _check(cell).candidates(cell, goal, None)
            runnable = (case for case in cases if not _check(cell).inexpressible(cell, case.program))
            self._programs[cell, goal.name] = next(runnable, None)
        case = self._programs[cell, goal.name]
        return case if case and _has(case.pattern, rewrite.needs) else None

    def _examine(self, cell: Cell, cases: list[ProgramCase], rewrite: Rewrite | None) -> tuple[list[Examined], int]:
        """With how often the rewrite applied."""
        self.backend.ask(partial(_plant, rewrite.code if rewrite else ""))
        caller = Caller(cell, _check(cell), CrashPolicy([], cell.level), None)
        results = [examined for pack in caller.packs(cases) for examined in caller.together(pack)]
        return results, self.backend.ask(partial(_plant, ""))

    def _is_wrong_anyway(self, cell: Cell, case: ProgramCase) -> bool:
        return bool(self._examine(cell, [case], None)[0][0].problems)


def _plant(code: str, adapter: Any) -> int:
    """In the worker. It returns how often the rewrite before this one applied."""
    applied, adapter.applied, adapter.planted = adapter.applied, 0, code
    return int(applied)


def _may_have(recipe: Recipe, rewrite: Rewrite) -> bool:
    """Spares building a chain, whose ops are its words and at most some casts."""
    steps = [frozenset({word}) for word in (*recipe.words, *["astype"] * ("astype" in recipe.words))]
    return recipe.template != "chain" or _has(steps, rewrite.needs)


def _has(steps: Sequence[frozenset[str]], needs: Sequence[str]) -> bool:
    """Whether each need has a step of its own."""
    if not needs:
        return True
    fitting = (at for at, words in enumerate(steps) if words & set(needs[0].split("|")))
    return any(_has([*steps[:at], *steps[at + 1 :]], needs[1:]) for at in fitting)


def _words(text: str) -> set[str]:
    return set("".join(letter if letter.isalpha() else " " for letter in text).split())


def _check(cell: Cell) -> ProgramCheck:
    return cast(ProgramCheck, cell.check)


def _id(cell: Cell, case: ProgramCase) -> str:
    return "/".join((*cell.key, case.name))
