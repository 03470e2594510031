"""Puts a problem into words: how many elements, where, from which inputs, and by how much."""

import numpy as np

from opconform.arguments import Args
from opconform.dtypes import Array, Shape
from opconform.judge.bound import telling
from opconform.judge.narrow import how_it_rounds
from opconform.judge.problem import Mismatch, Problem
from opconform.judge.tags import VALUE_TAGS, ValueTag, input_has
from opconform.judge.wording import arguments_in_words, number, told_apart
from opconform.recipes import Sample

SHOWN_ELEMENTS = 3
_RARE: tuple[ValueTag, ...] = ("nan", "inf", "limit", "wide-integer")


def shared_tags(problem: Problem, args: Args, dtype: str) -> list[ValueTag]:
    """The kinds of input that every wrong element has."""
    mismatch = problem.mismatch
    if mismatch is None:
        return []
    # Where elements do not correspond, some input or other is always small, large, zero or negative.
    tags = VALUE_TAGS if mismatch.inputs else _RARE
    return [tag for tag in tags if np.all(input_has(tag, args, dtype, mismatch) | ~mismatch.wrong)]


def explain(problem: Problem, args: Args, dtype: str, shown_args: Args | None = None) -> tuple[str, list[str]]:
    """A summary, and lines of detail."""
    call = f"called with {arguments_in_words(shown_args or args)}"
    if (mismatch := problem.mismatch) is None:
        summary, *rest = problem.message.splitlines() or [""]
        return summary, [*rest, call, *problem.frames]
    rest = problem.message.splitlines()
    positions = np.flatnonzero(mismatch.wrong)
    summary = f"{positions.size:,} of {mismatch.got.size:,} {'sampled ' * bool(mismatch.sample)}elements wrong"
    summary += _where_in(mismatch.sample, mismatch.wrong) if mismatch.sample else _where(positions, mismatch.got)
    summary += _with_inputs(shared_tags(problem, args, dtype), mismatch)
    first = (tuple(map(int, np.unravel_index(at, mismatch.got.shape))) for at in positions[:SHOWN_ELEMENTS])
    indices = list(dict.fromkeys([mismatch.worst, *first]))[:SHOWN_ELEMENTS]
    why = [*_bound(mismatch, indices[0]), *how_it_rounds(mismatch.target, indices[0], _place(mismatch, indices[0]))]
    return summary, [*(_element(mismatch, index) for index in indices), *why, *rest, call]


def worst_ulp(problem: Problem) -> float | None:
    """Of the wrong elements of a float, if it is finite."""
    mismatch = problem.mismatch
    if mismatch is None or not mismatch.target.row.is_inexact:
        return None
    worst = float(mismatch.ulps[mismatch.wrong].max())
    return float(f"{worst:.3g}") if worst < 1e300 else None


def _where(positions: Array, got: Array) -> str:
    """Names a tail or a head, if the wrong elements fill most of one."""
    if positions.size in (1, got.size) and got.size <= 16:
        return ""
    first, last = int(positions[0]), int(positions[-1])
    if first >= 8 and positions.size * 2 > got.size - first:
        return f", all at index {first:,} or later"
    if got.ndim > 1 and (column := int((positions % got.shape[-1]).min())) >= 8:
        tail = got.size // got.shape[-1] * (got.shape[-1] - column)
        if positions.size * 2 > tail:
            return f", all at index {column:,} or later of the last axis"
    return f", all at index {last:,} or earlier" if last * 4 < got.size and positions.size * 2 > last > 3 else ""


def _where_in(sample: Sample, wrong: Array) -> str:
    """A fault of indexing starts at a power of two."""
    first = int(sample.places[wrong].min())
    power = first.bit_length() - 1
    if first < 1024:
        return f", from the start of {sample.size:,}"
    near = f" (2^{power}{f' + {first - 2**power}' * (first > 2**power)})" if first - 2**power < 1024 else ""
    return f", all at flat index {first:,}{near} or later, of {sample.size:,}"


def _with_inputs(tags: list[ValueTag], mismatch: Mismatch) -> str:
    if mismatch.inputs:
        telling = [tag for tag in tags if tag != "negative" or mismatch.wrong.sum() >= 8]
        return f", all where an input is {' and '.join(telling)}" if telling else ""
    return f"; the inputs hold {', '.join(tags)} values" if tags else ""


def _element(mismatch: Mismatch, index: Shape) -> str:
    got, target = mismatch.got, mismatch.target
    notes = [", ".join(f"{name}={number(np.broadcast_to(x, got.shape)[index])}" for name, x in mismatch.inputs.items())]
    if target.allowed is None:
        notes.append("must be exact")
    elif target.expected.value[index] == 0:  # where an ulp is too small to be a unit
        notes.append(f"allowed {np.broadcast_to(target.allowed, got.shape)[index]:.3g} either way")
    elif np.isfinite(target.expected.value[index]):
        allowed = np.broadcast_to(target.allowed, got.shape)[index] / target.spacing[index]
        notes.append("off by {} ulp, allowed {} ulp".format(*told_apart(mismatch.ulps[index], allowed)))
    place = _place(mismatch, index)
    note = "; ".join(filter(None, notes))
    return f"{place} = {number(got[index])}, expected {number(target.rounded[index])}" + (f" ({note})" if note else "")


def _bound(mismatch: Mismatch, index: Shape) -> list[str]:
    """How an element's allowed error is made up, if it is by its distance that the element is wrong."""
    target, shape = mismatch.target, mismatch.got.shape
    if target.allowed is None or not np.isfinite(mismatch.ulps[index]) or mismatch.zero_sign[index]:
        return []
    heading = f"the error allowed in {_place(mismatch, index)} is {np.broadcast_to(target.allowed, shape)[index]:.3g}"
    return [f"{heading}, from", *(f"  {term}" for term in telling(target.terms, index, shape))]


def _place(mismatch: Mismatch, index: Shape) -> str:
    return f"{mismatch.label}[{', '.join(map(str, mismatch.index_of(index)))}]" if index else mismatch.label
