"""Runs a program on the references, with a model of which tensors share memory."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from opconform.draw import Unfit
from opconform.dtypes import Array
from opconform.programs.model import OVERWRITE, VIEWS, Program, Ref, Step
from opconform.programs.values import Value, results_of, solved
from opconform.spec.catalog import Catalog


@dataclass(frozen=True)
class _Place:
    buffer: Ref  # the tensor that owns the memory
    index: Array  # of each element, in the flattened buffer
    may_share: frozenset[Ref] = frozenset()  # the buffers of which it is a view in some frameworks, but need not be


class Evaluation:
    """Whatever right backends may do differently raises `Unfit`, so a program that gets through has one answer."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.calls: list[tuple[Step, dict[str, Value]]] = []  # each step, with its operands as they then were
        self.written: set[Ref] = set()  # the buffers
        self._values: dict[Ref, Value] = {}
        self._made_by: dict[Ref, Step] = {}
        self._places: dict[Ref, _Place] = {}

    @classmethod
    def of(cls, catalog: Catalog, program: Program) -> "Evaluation":
        evaluation = cls(catalog)
        for ref, array in program.inputs.items():
            evaluation.give(ref, array)
        for step in program.steps:
            if step.is_later and not set(step.operands.values()) <= set(program.judged):
                raise Unfit
            evaluation.commit(step, evaluation.compute(step))
        return evaluation

    def __getitem__(self, ref: Ref) -> Value:
        if ref not in self._values:  # a write may or may not have changed it
            raise Unfit
        return self._values[ref]

    def give(self, ref: Ref, array: Array) -> None:
        self._values[ref] = Value.given(array)

    def compute(self, step: Step) -> list[Value]:
        operands = self._operands(step)
        return [operands["values"]] if step.op == OVERWRITE else results_of(self.catalog[step.op], step, operands)

    def commit(self, step: Step, results: Sequence[Value]) -> None:
        if len(results) != (len(step.results) or 1):
            raise Unfit
        self.calls.append((step, self._operands(step)))
        if step.target:
            self._write(step, step.target, results[0])
        else:
            self._values.update(zip(step.results, results, strict=True))
            self._made_by.update(dict.fromkeys(step.results, step))

    def _operands(self, step: Step) -> dict[str, Value]:
        return {name: self[ref] for name, ref in step.operands.items()}

    def _write(self, step: Step, target: Ref, value: Value) -> None:
        places = {ref: self._place(ref) for ref in self._values}
        place, old = places[target], self[target]
        is_alike = (value.shape, value.dtype) == (old.shape, old.dtype) and not (value.is_index or old.is_index)
        if not is_alike or place.may_share or np.unique(place.index).size < place.index.size:
            raise Unfit
        is_elementwise = step.op == OVERWRITE or self.catalog[step.op].model.elementwise
        for other in (places[ref] for ref in list(step.operands.values())[1:]):
            # A kernel may write one element before it reads another.
            overlaps = other.buffer == place.buffer and np.isin(other.index, place.index).any()
            is_in_step = is_elementwise and np.array_equal(other.index, place.index)
            if place.buffer in other.may_share or (overlaps and not is_in_step):
                raise Unfit
        exact, error = (np.array(part, order="C") for part in (self[place.buffer].exact, self[place.buffer].error))
        np.put(exact, place.index, value.exact)
        np.put(error, place.index, value.error)
        self.written.add(place.buffer)
        for ref, other in places.items():
            if place.buffer in other.may_share:
                del self._values[ref]
            elif other.buffer == place.buffer:
                now = [np.asarray(part.take(other.index)) for part in (exact, error)]
                self._values[ref] = replace(self[ref], exact=now[0], error=now[1], is_computed=True)

    def _place(self, ref: Ref) -> _Place:
        if ref not in self._places:
            self._places[ref] = self._find_place(ref)
        return self._places[ref]

    def _find_place(self, ref: Ref) -> _Place:
        """Numbers that are sent through a view's reference show where its elements lie."""
        own = _Place(ref, np.arange(self[ref].exact.size).reshape(self[ref].shape))
        if not (step := self._made_by.get(ref)) or not (spec := self.catalog[step.op]).model.is_view_allowed:
            return own
        sources = {name: self._place(operand) for name, operand in step.operands.items()}
        if step.op in VIEWS and (step.op != "reshape" or self._is_contiguous(sources["x"])):
            views = solved(spec, replace(step, dtype="int64"), {"x": sources["x"].index}).targets
            return replace(sources["x"], index=views[step.results.index(ref)].expected.value)
        return replace(
            own, may_share=frozenset(it for each in sources.values() for it in (each.buffer, *each.may_share))
        )

    def _is_contiguous(self, place: _Place) -> bool:
        """Only the layout of an input is known."""
        return place.buffer not in self._made_by and bool((np.diff(place.index.ravel()) == 1).all())
