"""The lines of a script that set a call in its scene, and that show what it did to the memory around it."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

import numpy as np

from opconform import dtypes
from opconform.arguments import Args, substitute, tensors
from opconform.cases.case import Case, result
from opconform.dtypes import Array
from opconform.judge.problem import Problem
from opconform.layouts import View
from opconform.repro import literals
from opconform.scenes import Placement, is_same, last_two_swapped, unlike
from opconform.worker.staging import StagedRequest

_AROUND = '''def around(values, shape, filler, part):
    """A buffer of this shape, with the values in one part of it."""
    buffer = np.full(shape, filler, values.dtype)
    part(buffer)[...] = values
    return buffer'''


@dataclass(frozen=True)
class Input:
    """A variable of the script: a new tensor of `array`, or else what `source` gives; and then a `view` of that."""

    name: str
    array: str = ""
    dtype: str = ""
    view: View | None = None
    source: str = ""
    bits: str = ""  # of a narrow dtype, as uint8, for a framework that could otherwise only make it by a cast


def new_input(name: str, array: Array) -> Input:
    bits = literals.array(array.view(np.uint8)) if dtypes.row_of(array).is_narrow else ""
    return Input(name, literals.array(array), dtypes.name_of(array.dtype), bits=bits)


class Staging:
    def __init__(
        self, request: StagedRequest, case: Case, variables: Mapping[str, str], write_call: Callable[[Args], str]
    ) -> None:
        """`write_call` gives the source of a call, in whose arguments the names of variables stand for the tensors."""
        self._request, self._scene, self._variables, self._write_call = request, request.scene, variables, write_call
        self._results = [target.rounded for target in result(case).targets]
        self._own = {name: x for name, x in tensors(request.passed).items() if name not in self._scene.same}
        self._first = self._arrays(self._scene.before[0]) if self._scene.refills else self._own
        self.definitions = [_AROUND] if self._scene.placed else []
        self.inputs = list(self._inputs())
        self.lines = list(self._lines())  # they add to the inputs

    def checks(self, problem: Problem) -> list[str]:
        """For the symptoms that only a scene has."""
        headline = problem.message.partition("\n")[0]
        if problem.symptom == "overrun":
            name = headline.rpartition(" ")[2]
            placement, buffer = self._scene.placed[name], f"{self._variables[name]}_buffer"
            return [
                f"outside = around(np.array(False), {placement.buffer}, True, {_part(placement)})",
                f"np.testing.assert_array_equal(to_numpy({buffer})[outside], {literals.number(placement.filler)}, "
                f"{headline!r})",
            ]
        if problem.symptom == "result-changed":
            index = int(re.sub(r"\D", "", headline.partition(" ")[0]) or 0)
            return [f"np.testing.assert_array_equal(to_numpy(outputs[{index}]), at_first[{index}], {headline!r})"]
        return []

    def _inputs(self) -> Iterator[Input]:
        for name in self._own:
            variable, tensor = self._variables[name], new_input(self._variables[name], self._first[name])
            if not (placement := self._scene.placed.get(name)):
                yield tensor
                continue
            filler = literals.number(placement.filler)
            array = f"around({tensor.array}, {placement.buffer}, {filler}, {_part(placement)})"
            yield replace(new_input(f"{variable}_buffer", placement.around(self._first[name])), array=array)
            yield from _views(variable, f"{variable}_buffer", placement)
            if name == self._request.written:  # a view of its own, since a kernel may point the other elsewhere
                yield from _views("written", f"{variable}_buffer", placement)
        for name, other in self._scene.same.items():
            view = View(permute=last_two_swapped(self._own[other].ndim)) if self._scene.turns_same else None
            yield Input(self._variables[name], view=view, source=self._variables[other])

    def _lines(self) -> Iterator[str]:
        scene, written = self._scene, self._request.written
        for args in scene.before:
            yield f"earlier = {self._other_call(args, 'earlier')}"
        for index, right in enumerate(self._results if scene.overwrites_earlier else ()):
            self.inputs.append(new_input(f"new_out{index}", unlike(right)))
            yield f"overwrite(earlier[{index}], new_out{index})"
        for name, array in self._own.items():
            if not is_same(array, self._first[name]):
                yield self._overwriting(name, array)
        yield f"outputs = call({', '.join(self._variables.values())})"
        if written:
            yield f"outputs = [{'written' if written in scene.placed else self._variables[written]}]"
        if scene.after or scene.overwrites_inputs:
            yield "at_first = [to_numpy(output).copy() for output in outputs]"
        if scene.after:
            yield f"later = [{self._other_call(scene.after[0], 'later')} for _ in range({len(scene.after)})]"
        for name, array in self._own.items() if scene.overwrites_inputs else ():
            if name not in self._request.updated:
                yield self._overwriting(name, unlike(array))

    def _other_call(self, args: Args, prefix: str) -> str:
        names = {}
        for name, array in self._arrays(args).items():
            if name in self._own and name not in self._request.updated and is_same(array, self._first[name]):
                names[name] = self._variables[name]
            else:
                names[name] = literals.Source(f"{prefix}_{literals.variable(name)}")
                self.inputs.append(new_input(names[name], array))
        passed, own = (substitute(each, dict.fromkeys(tensors(each), ...)) for each in (args, self._request.args))
        if repr(passed) == repr(own):  # it has the same attributes
            return f"call({', '.join(names.values())})"
        return self._write_call(substitute(replace(self._request, args=args).passed, names))

    def _overwriting(self, name: str, array: Array) -> str:
        self.inputs.append(new_input(f"new_{self._variables[name]}", array))
        return f"overwrite({self._variables[name]}, new_{self._variables[name]})"

    def _arrays(self, args: Args) -> dict[str, Array]:
        return tensors(replace(self._request, args=args).passed)


def _views(variable: str, buffer: str, placement: Placement) -> Iterator[Input]:
    yield Input(variable, view=View(index=placement.index), source=buffer)
    if placement.is_transposed:
        yield Input(variable, view=View(permute=tuple(reversed(range(len(placement.buffer))))))
    elif placement.shape is not None:
        yield Input(variable, source=f"{variable}.reshape({placement.shape})")


def _part(placement: Placement) -> str:
    """In NumPy."""
    index = ", ".join(":" if it.start is None else f"{it.start}:{it.stop}:{it.step or 1}" for it in placement.index)
    then = ".T" if placement.is_transposed else "" if placement.shape is None else f".reshape({placement.shape})"
    return f"lambda buffer: buffer[{index}]{then}"
