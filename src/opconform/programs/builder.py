"""Builds a program step by step, and runs each step on the reference, so that it is valid by construction."""

import random
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, as_sent, leaves, substitute
from opconform.draw import Tensor, Unfit
from opconform.dtypes import Array, DType, Shape
from opconform.judge.answer import call_reference
from opconform.programs.data import Fill, filled
from opconform.programs.evaluation import Evaluation
from opconform.programs.fitting import Fitter, NoFit
from opconform.programs.model import OVERWRITE, Program, Ref, Step
from opconform.programs.values import Value, solved
from opconform.spec.catalog import Catalog, Spec

T = TypeVar("T")
TRIES = 4  # of each step, before the whole program is begun anew
SIZED_BY_DATA = ("nonzero", "masked_select", "unique", "bincount", "item")  # few compilers can trace past these
NUMBERS = (0, 1, 1, -1, 2, 2, -2, 3, 3, -3, 4, 5)  # compilers know the neutral elements and the powers of two


class Builder:
    def __init__(self, catalog: Catalog, dtype: str, shape: Shape, fill: Fill, seed: int, is_strict: bool) -> None:
        """Unless it `is_strict`, it also takes a drawn step that does nothing, or gives one value throughout."""
        self.catalog, self.dtype, self.shape, self.fill = catalog, dtype, shape, fill
        self.evaluation = Evaluation(catalog)
        self.inputs: dict[Ref, Array] = {}
        self.steps: list[Step] = []
        self._choose, self._rng, self._is_strict = random.Random(seed), np.random.default_rng(seed), is_strict
        self.fitter = Fitter(self._choose)

    def program(self, outputs: Sequence[Ref]) -> Program:
        return Program(self.inputs, tuple(self.steps), tuple(outputs))

    def pick(self, *options: T) -> T:
        return self._choose.choice(options)

    def chance(self, share: float) -> bool:
        return self._choose.random() < share

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(self._choose.sample(items, len(items)))

    def __getitem__(self, ref: Ref) -> Value:
        return self.evaluation[ref]

    def tensor(self, shape: Sequence[int] | None = None, dtype: str | None = None, fill: Fill | None = None) -> Ref:
        """A new input."""
        tensor = Tensor(self.shape if shape is None else tuple(shape), dtype)
        return self.given(filled(tensor, self.dtype, fill or self.fill, self._rng))

    def like(self, ref: Ref) -> Ref:
        return self.tensor(self[ref].shape, self[ref].dtype)

    def given(self, array: Array) -> Ref:
        ref = Ref(f"x{len(self.inputs)}")
        self.inputs[ref] = array
        self.evaluation.give(ref, array)
        return ref

    # Steps that a template spells out

    def __call__(self, op: str, *args: Any) -> Ref:
        """With the spec's arguments in order. A number may stand for a tensor."""
        return self.each(op, *args)[0]

    def each(self, op: str, *args: Any) -> tuple[Ref, ...]:
        return self._add(step := self._spelled(op, args), self.evaluation.compute(step))

    def cast(self, ref: Ref, dtype: str) -> Ref:
        return self("astype", ref, DType(dtype))

    def in_place(self, op: str, *args: Any) -> None:
        self._write(self._spelled(op, args))

    def overwrite(self, tensor: Ref, values: Ref, is_later: bool = False) -> None:
        self._write(Step(OVERWRITE, self[tensor].dtype, {"tensor": tensor, "values": values}, is_later=is_later))

    # Steps whose other arguments are drawn from the spec

    def start(self, op: str) -> tuple[Ref, ...]:
        """On new inputs."""
        spec = self.catalog[op]

        def step() -> Step:
            args, draw = self.fitter.free(spec, self.dtype, self.shape)
            self.fitter.earlier = draw.choices
            return self._filled(spec, self.dtype, args, None)

        return self._add(*self._best(step))

    def apply(self, op: str, operand: Ref) -> tuple[Ref, ...]:
        """The operand is cast first if the op cannot take it as it is."""
        spec = self.catalog[op]
        if self[operand].is_index:
            operand = self.cast(operand, "int64")
        if self[operand].dtype in spec.model.dtypes.supported:
            return self._add(*self._best(lambda: self._around(spec, self[operand].dtype, operand)))
        dtype = self.dtype if self.dtype in spec.model.dtypes.supported else spec.model.dtypes.primary
        cast = self.cast(operand, dtype)
        return self._add(*self._best(lambda: self._around(spec, dtype, cast)))

    def apply_in_place(self, op: str, target: Ref) -> None:
        step, _ = self._best(lambda: self._around(self.catalog[op], self[target].dtype, target))
        if step.target != target:
            raise Unfit
        self._write(step)

    def _around(self, spec: Spec, dtype: str, operand: Ref) -> Step:
        value = self[operand]
        if not value.exact.size or any(operand in it.results for it in self.steps if it.op in SIZED_BY_DATA):
            raise Unfit
        args, draw, name = self.fitter.around(spec, dtype, Tensor(value.shape, value.dtype))
        slot = dict(leaves(args, Tensor))[name]
        if slot.domain and not np.all((value.exact >= slot.domain[0]) & (value.exact <= slot.domain[1])):
            raise Unfit
        if slot.finish:  # a structure, such as being sorted, that the operand would have only by chance
            raise Unfit
        self.fitter.earlier = self.fitter.earlier | draw.choices
        return self._filled(spec, dtype, substitute(args, {name: operand}), operand)

    def _filled(self, spec: Spec, dtype: str, args: Args, operand: Ref | None) -> Step:
        """Each tensor that is still open becomes a new input, a number, or a tensor that the program has already."""
        args, scalar = as_sent(args, spec.keywords), ""
        chosen: Args = {name: self.given(np.array(array, order="C")) for name, array in leaves(args)}
        for name, slot in leaves(args, Tensor):
            is_plain = not (slot.domain or slot.finish or slot.typical or slot.tame)
            takes_number = is_plain and name in spec.model.args and "scalar" in spec.model.args[name].forms
            alike = [
                ref for ref in self._known() if (self[ref].shape, self[ref].dtype) == (slot.shape, slot.dtype or dtype)
            ]
            if takes_number and not scalar and self.chance(0.3):
                chosen[name], scalar = self.pick(*NUMBERS), name
            elif operand and is_plain and alike and self.chance(self.fitter.echo / 2):
                chosen[name] = self.pick(*alike)
            else:
                chosen[name] = self.given(filled(slot, dtype, self.fill, self._rng))
        return self._step(spec, dtype, substitute(args, chosen), scalar)

    def _known(self) -> list[Ref]:
        refs = (ref for step in self.steps for ref in (*step.operands.values(), *step.results))
        return [ref for ref in dict.fromkeys(refs) if not self[ref].is_index]

    def _best(self, draw: Callable[[], Step]) -> tuple[Step, list[Value]]:
        for _ in range(TRIES):
            try:
                results = self.evaluation.compute(step := draw())
            except NoFit:
                raise
            except Unfit:
                continue
            if any(each.exact.size for each in results) and not (self._is_strict and self._is_dull(step, results)):
                return step, results
        raise Unfit

    def _is_dull(self, step: Step, results: list[Value]) -> bool:
        exact = max((result.exact for result in results), key=np.size)
        operands = [self[ref] for ref in step.operands.values()]
        is_copy = any(it.dtype == results[0].dtype and np.array_equal(it.exact, exact) for it in operands)
        return is_copy or (bool(operands) and exact.size > 1 and bool((exact == exact.flat[0]).all()))

    def _spelled(self, op: str, values: Sequence[Any]) -> Step:
        spec = self.catalog[op]
        if not spec.is_stock:  # a template writes the arguments of the stock op
            raise Unfit
        args = dict(zip(spec.model.in_order, values, strict=True))
        own = (ref for name, ref in leaves(args, Ref) if not getattr(spec.model.args.get(name), "dtype", None))
        dtype, *others = {self[ref].dtype for ref in own} or [self.dtype]
        scalars = (name for name, it in args.items() if "scalar" in spec.model.args[name].forms and _is_number(it))
        if others or dtype not in spec.model.dtypes.supported:  # frameworks differ in how they promote
            raise Unfit
        return self._step(spec, dtype, args, "" if op == "clip" else next(scalars, ""))

    def _step(self, spec: Spec, dtype: str, args: Args, scalar: str) -> Step:
        if scalar:
            row = dtypes.row(dtype)
            number = abs(args[scalar]) if row.is_unsigned or row.is_bool else args[scalar]
            args[scalar] = dtypes.widen(np.array(number).astype(dtype)).item()
        keywords = {name: default for name, default in spec.keywords.items() if name in args}
        return Step(spec.op, dtype, {name: _plain(it) for name, it in args.items()}, keywords=keywords, scalar=scalar)

    def _add(self, step: Step, results: list[Value]) -> tuple[Ref, ...]:
        refs = tuple(Ref(f"v{len(self.steps)}_{at}") for at in range(len(results)))
        step = replace(step, results=refs, is_sequence=len(refs) > 1 or self._returns_a_list(step))
        self.evaluation.commit(step, results)
        self.steps.append(step)
        return refs

    def _returns_a_list(self, step: Step) -> bool:
        spec = self.catalog[step.op]
        if spec.model.elementwise or spec.model.accuracy.kind != "copied":
            return False
        call = solved(spec, step, {name: self[ref].exact for name, ref in step.operands.items()})
        return isinstance(call_reference(spec, call.args, step.dtype), tuple | list)

    def _write(self, step: Step) -> None:
        if step.scalar:  # no binding says that its in-place form takes a Python number too
            number = self.given(np.array(step.args[step.scalar], step.dtype))
            step = replace(step, args=step.args | {step.scalar: number}, scalar="")
        self.evaluation.commit(step, self.evaluation.compute(step))
        self.steps.append(step)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float)


def _plain(value: Any) -> Any:
    """A generator may give NumPy's numbers."""
    if isinstance(value, tuple | list):
        return (tuple if isinstance(value, tuple) else list)(map(_plain, value))
    return value.item() if isinstance(value, np.generic) else value
