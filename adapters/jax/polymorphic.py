"""The dynamic mode in JAX: a function that is exported with symbolic shapes."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any

import jax
from jax import export

from opconform.adapter import Function, traced_or_refused
from opconform.unknowns import OpenShape, Unknown


class Polymorphic:
    """One export serves all calls, but for two rules of JAX's.

    A symbol stands for 1 or more, so a length of 0 is a constant of another export. And integers, such as axes, must be
    constants; floats are traced unless the op needs their values.
    """

    def __init__(self, function: Function, shapes: Sequence[OpenShape]) -> None:
        self._function, self._shapes = function, shapes
        self._exports: dict[Hashable, Function] = {}

    def __call__(self, *inputs: Any) -> Sequence[Any]:
        tensors = range(len(self._shapes))
        traced = [*tensors, *(at for at, value in enumerate(inputs) if type(value) is float)]
        if traced != list(tensors):
            exported = None
            with suppress(Exception):
                exported = self._exported(inputs, traced)
            if exported:
                return exported(*(inputs[at] for at in traced))
        return self._exported(inputs, tensors)(*inputs[: len(tensors)])

    def _exported(self, inputs: Sequence[Any], traced: Sequence[int]) -> Function:
        constants = {at: value for at, value in enumerate(inputs) if at not in traced}
        shapes = [
            [length if given else 0 for length, given in zip(shape, x.shape, strict=True)]
            for shape, x in zip(self._shapes, inputs, strict=False)
        ]

        def function(*values: Any) -> Sequence[Any]:
            by_position = constants | dict(zip(traced, values, strict=True))
            return self._function(*(by_position[at] for at in sorted(by_position)))

        if (key := repr((shapes, constants))) not in self._exports:
            given = [inputs[at] for at in traced]
            specs = [jax.ShapeDtypeStruct(shape, x.dtype) for shape, x in zip(_symbolic(shapes), given, strict=False)]
            self._exports[key] = traced_or_refused(
                lambda: export.export(jax.jit(function))(*specs, *given[len(specs) :]).call,
                lambda: jax.jit(function).lower(*given),
            )
        return self._exports[key]


def _symbolic(shapes: Sequence[Sequence[int | Unknown]]) -> list[Any]:
    unknowns = dict.fromkeys(length for shape in shapes for length in shape if isinstance(length, Unknown))
    scope = export.SymbolicScope([f"{each.name} >= {each.least}" for each in unknowns])
    words = [", ".join(n.name if isinstance(n, Unknown) else str(n) for n in shape) for shape in shapes]
    return [export.symbolic_shape(each, scope=scope) for each in words]
