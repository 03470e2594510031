"""The calls that the dynamic mode makes of one program: with other lengths, and with other Python numbers.

They follow from the program alone, so a program that has been shrunk has a series too.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

import numpy as np

from opconform.adapter import Function
from opconform.arguments import Args
from opconform.draw import Unfit
from opconform.programs.call import Composition
from opconform.programs.case import ProgramCase
from opconform.programs.model import OVERWRITE, Program, Ref, Resize, Step, merged
from opconform.programs.templates.scalars import parting
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request

MOST_TRIES = 6  # to find lengths that a program takes


@lru_cache(maxsize=256)
def with_other_lengths(case: ProgramCase) -> list[ProgramCase]:
    """Longer in all axes, and then in only one, which parts lengths that were equal; with a 1; with a 0."""
    program = case.program
    places = [(axis - x.ndim, n) for x in program.inputs.values() for axis, n in enumerate(x.shape) if n > 1]
    places = list(dict.fromkeys(places))

    def one_place(new: Callable[[int], int]) -> list[Resize]:
        """Along one axis if the program allows it, and else wherever the length occurs."""
        return [_where(length, new(length), at) for axis, length in places for at in (axis, None)]

    everywhere: list[Resize] = [lambda shape: tuple(n + 3 * (n > 1) for n in shape)]
    turns = [
        [*everywhere, *one_place(lambda n: 2 * n)[::-1]],
        *map(one_place, (lambda n: n + 2, lambda _: 1, lambda _: 0)),
    ]
    return [case, *(_first_valid(case, _resized(program, turn[:MOST_TRIES])) for turn in turns)]


@lru_cache(maxsize=256)
def with_other_numbers(case: ProgramCase) -> list[ProgramCase]:
    """Each number grows by 1, 2 and 3, so those that were equal stay so, unless the template is `parting`."""
    program, catalog = case.program, case.evaluation.catalog

    def grown(step: Step, by: int) -> Step:
        kinds = {} if step.op == OVERWRITE else catalog[step.op].model.args
        data = [name for name, kind in kinds.items() if kind.kind in ("tensor", "scalar")]
        numbers = [name for name, it in step.args.items() if type(it) is float or (type(it) is int and name in data)]
        return replace(step, args=step.args | {name: step.args[name] + by for name in numbers})

    def in_turn(by: int) -> Program:
        are_parting = case.name.startswith(parting.__name__)
        steps = (grown(step, by * (1 + at * are_parting)) for at, step in enumerate(program.steps))
        return replace(program, steps=tuple(steps))

    return [case, *(_first_valid(case, [in_turn(by)]) for by in (1, 2, 3))]


def _where(length: int, new: int, axis: int | None) -> Resize:
    """`axis` counts from the end, as broadcasting does."""
    return lambda shape: tuple(
        new if n == length and axis in (None, at - len(shape)) else n for at, n in enumerate(shape)
    )


def _resized(program: Program, resizes: Iterable[Resize]) -> Iterator[Program]:
    """A reshape whose lengths do not follow those of its operand gets another chance, with its first one inferred."""

    def resized(step: Step, resize: Resize, infers: bool) -> Step:
        if infers and step.op == "reshape":
            return replace(step, args=step.args | {"shape": (-1, *step.args["shape"][1:])})
        return step.resized(resize)

    for resize in resizes:
        inputs = {ref: np.resize(array, resize(array.shape)) for ref, array in program.inputs.items()}
        for infers in sorted({False, any(step.op == "reshape" for step in program.steps)}):
            yield Program(inputs, tuple(resized(step, resize, infers) for step in program.steps), program.outputs)


def _first_valid(case: ProgramCase, programs: Iterable[Program]) -> ProgramCase:
    """Or else the case itself, so that all programs have as many calls, and can be compiled together."""
    for program in programs:
        with suppress(Unfit), np.errstate(all="ignore"):
            if list((other := case.of(program)).targets) == list(case.targets) and _seeded(other) == _seeded(case):
                return other
    return case


def _seeded(case: ProgramCase) -> object:
    return case.asked and case.asked.outputs


@dataclass(frozen=True)
class Opened:
    """The calls of one program as one function, which takes the arguments that differ between them."""

    program: Program  # whose inputs include those arguments
    values: dict[Ref, list[Any]]  # of each of them, in each call

    @classmethod
    def of(cls, calls: Sequence[Program]) -> "Opened":
        """Arguments that are equal in every call are one variable, however many steps read it."""
        names: dict[str, Ref] = {}
        values: dict[Ref, list[Any]] = {}

        def opened(steps: Sequence[Step]) -> Step:
            variables: Args = {}
            for name, first in steps[0].args.items():
                if any(step.args[name] != first for step in steps):
                    course = [step.args[name] for step in steps]
                    variables[name] = names.setdefault(repr(course), Ref(f"n{len(names)}"))
                    values[variables[name]] = course
            return replace(steps[0], args=steps[0].args | variables)

        steps = tuple(map(opened, zip(*(call.steps for call in calls), strict=True)))
        return cls(Program(calls[0].inputs | dict.fromkeys(values, np.zeros(())), steps, calls[0].outputs), values)

    @classmethod
    def merged(cls, parts: Sequence["Opened"]) -> "Opened":
        """With all the tensors before the variables."""
        program = merged([part.program for part in parts])
        courses = (part.values.get(ref) for part in parts for ref in part.program.inputs)
        values = {ref: course for ref, course in zip(program.inputs, courses, strict=True) if course}
        inputs = dict(sorted(program.inputs.items(), key=lambda item: item[0] in values))
        return cls(replace(program, inputs=inputs), values)


@dataclass(frozen=True, repr=False)
class OpenComposition(Composition):
    """`program` is one call, and `opened` the function that makes them all."""

    opened: Program

    def __call__(self, harness: Harness) -> Function:
        return Composition(self.opened)(harness)


@dataclass(frozen=True, kw_only=True)
class SeriesRequest(Request):
    """Asks for the replies to several calls of one function, joined end to end."""

    calls: Sequence[Request]  # as the dynamic mode makes them
    plain_calls: Sequence[Request]  # as any other does

    def run(self, harness: Harness) -> Returned:
        replies = []
        for call in self.calls if self.mode == "dynamic" else self.plain_calls:
            harness.witness.clear()
            replies.append(replace(call, mode=self.mode).run(harness))
            if harness.witness.ran_eagerly:
                break
        outputs = [output for reply in replies for output in reply.outputs]
        gradients = [each for reply in replies for first in reply.gradients[:1] for each in first]
        fallback = next((reply.fallback for reply in replies if reply.fallback), None)
        return Returned(outputs, [gradients] if gradients else [], fallback=fallback)


def described(calls: Sequence[ProgramCase]) -> Iterator[str]:
    """What each call gives for all that differs between them."""
    programs = [call.program for call in calls]
    opened = Opened.of(programs)
    changing = [ref for ref, x in programs[0].inputs.items() if any(it.inputs[ref].shape != x.shape for it in programs)]
    for turn, program in enumerate(programs):
        shapes = [f"{ref} {list(program.inputs[ref].shape)}" for ref in changing]
        yield ", ".join([*shapes, *(str(course[turn]) for course in opened.values.values())]) or "the same"
