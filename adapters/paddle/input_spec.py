"""The dynamic mode in Paddle: `to_static` with an `InputSpec` that leaves lengths unknown."""

from collections.abc import Sequence
from typing import Any

import paddle

from opconform.adapter import Function, traced_or_refused
from opconform.unknowns import OpenShape, with_none


class WithInputSpec:
    """Paddle keeps a program for each set of Python values."""

    def __init__(self, function: Function, shapes: Sequence[OpenShape]) -> None:
        self._function, self._shapes = paddle.jit.not_to_static(function), shapes
        self._compiled: Any = None

    def __call__(self, *inputs: Any) -> Sequence[Any]:
        tensors, values = list(inputs[: len(self._shapes)]), inputs[len(self._shapes) :]
        if not self._compiled:  # only a call tells the dtypes, and which tensors are differentiated
            specs = [
                paddle.static.InputSpec(with_none(shape), x.dtype, stop_gradient=x.stop_gradient)
                for shape, x in zip(self._shapes, tensors, strict=True)
            ]
            self._compiled = self._to_static([specs])
        traced_or_refused(
            lambda: self._compiled.get_concrete_program(tensors, values),
            lambda: self._to_static(None)(tensors, values),
        )
        return list(self._compiled(tensors, values))

    def _to_static(self, input_spec: Any) -> Any:
        function = self._function

        def entry(tensors: Sequence[Any], values: Sequence[Any]) -> Sequence[Any]:
            return function(*tensors, *values)  # type: ignore[no-any-return]

        return paddle.jit.to_static(entry, input_spec=input_spec, full_graph=True)
