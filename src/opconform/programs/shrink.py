"""The programs that are a little simpler than a given one. Which of them still fail is for a backend to say."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np

from opconform.draw import Unfit
from opconform.dtypes import Array, Shape
from opconform.programs.case import ProgramCase
from opconform.programs.model import Program, Ref


def with_fewer_steps(case: ProgramCase) -> list[ProgramCase]:
    """Or with fewer outputs; the simplest first."""
    return _valid(case, (program.pruned() for program in _cuts(case)))


def with_fewer_elements(case: ProgramCase) -> list[ProgramCase]:
    program = case.program
    lengths = sorted({length for array in program.inputs.values() for length in array.shape if length > 1})
    changes = [dict.fromkeys(lengths, 1), dict.fromkeys(lengths, 2), dict.fromkeys(lengths, 3)]
    changes += [{length: new} for length in lengths for new in (1, 2, (length + 1) // 2, length * 3 // 4)]
    shorter = (_with_lengths(program, {old: min(old, new) for old, new in each.items()}) for each in changes)
    return _valid(case, (*shorter, _without_first_axis(program)))


def cost(program: Program) -> tuple[int, ...]:
    arrays = program.inputs.values()
    return len(program.steps), len(program.outputs), sum(x.size for x in arrays), sum(x.ndim for x in arrays)


def _with_lengths(program: Program, lengths: dict[int, int]) -> Program:
    """Each axis of an input that has one of these lengths gets the new one, by cutting or by repeating it."""

    def resize(shape: Shape) -> Shape:
        return tuple(lengths.get(n, n) for n in shape)

    def refilled(array: Array) -> Array:
        shape: Shape = array.shape
        return np.array(array[np.ix_(*(np.arange(lengths.get(n, n)) % max(n, 1) for n in shape))]).copy()

    inputs = {ref: refilled(array) for ref, array in program.inputs.items()}
    return Program(inputs, tuple(step.resized(resize) for step in program.steps), program.outputs)


def _without_first_axis(program: Program) -> Program:
    rank = max((array.ndim for array in program.inputs.values()), default=0)
    inputs = {ref: np.array(x[0]) if x.ndim == rank > 0 < len(x) else x for ref, x in program.inputs.items()}
    return replace(program, inputs=inputs)


def _cuts(case: ProgramCase) -> Iterator[Program]:
    program = case.program
    outputs = program.outputs
    yield from (replace(program, outputs=(ref,)) for ref in outputs)
    yield replace(program, outputs=())
    yield from (replace(program, outputs=outputs[:at] + outputs[at + 1 :]) for at in range(len(outputs)) if outputs[2:])
    read = {
        step.operands[name]: value for step, values in case.evaluation.calls[::-1] for name, value in values.items()
    }
    for at, step in enumerate(program.steps):
        others = replace(program, steps=program.steps[:at] + program.steps[at + 1 :])
        if step.target:
            yield others
            continue
        yield Program(program.inputs, program.steps[: at + 1], step.results)
        kept = tuple(ref for ref in outputs if ref not in step.results)
        inputs = {ref: read[ref].rounded for ref in step.results if ref in read}
        yield Program(program.inputs | inputs, others.steps, kept)
        alike = (ref for ref in step.operands.values() if inputs and read[ref].dtype == read[min(inputs)].dtype)
        yield from (_reading(others, min(inputs), operand) for operand in alike)


def _reading(program: Program, old: Ref, new: Ref) -> Program:
    return replace(program.renamed({old: new}), inputs=program.inputs)


def _valid(case: ProgramCase, programs: Iterable[Program]) -> list[ProgramCase]:
    simpler = {program.id: program for program in programs if program.steps and cost(program) < cost(case.program)}
    cases = []
    for program in sorted(simpler.values(), key=cost):
        with suppress(Unfit):
            other = case.of(program)
            if not _has_an_empty_tensor(other) or _has_an_empty_tensor(case):  # which has bugs of its own
                cases.append(other)
    return cases


def _has_an_empty_tensor(case: ProgramCase) -> bool:
    read = (value for _, operands in case.evaluation.calls for value in operands.values())
    return case.is_empty or not all(value.exact.size for value in read)
