"""A call for the worker to make, and the routine that makes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np

from opconform.adapter import Function
from opconform.arguments import Args, as_sent, substitute, tensors
from opconform.dtypes import Array
from opconform.scenes import Scene
from opconform.unknowns import OpenShape, Unknown
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned


@dataclass(frozen=True)
class Scripted:
    """What a standalone script must do with the op: by default, just call it."""

    way: str = ""  # of differentiating it, or `mapped`
    wrt: tuple[str, ...] = ()
    outputs: tuple[int, ...] = ()  # that are differentiated
    squared: tuple[int, ...] = ()  # the outputs of which the squared magnitudes are
    seeds: Sequence[Array] = ()
    second_seeds: Sequence[Array] = ()
    axes: tuple[int | None, ...] = ()  # of each input, over which it is mapped
    place: int = 0  # of the slice that is judged
    scene: Scene | None = None


@dataclass(frozen=True)
class InSeries:
    """The place of a call among those that the dynamic mode makes of one compiled function."""

    id: str
    shapes: tuple[OpenShape, ...]  # of its tensors
    variables: tuple[str, ...] = ()  # the plain arguments that the function takes after them
    earlier: tuple["Request", ...] = ()


@dataclass(frozen=True)
class Request:
    """Asks for an op's outputs.

    A check that needs anything else subclasses this in its own file, which the worker then imports. Its `run` may
    make several calls, build its inputs from a recipe, and return only a sample of what came out.
    """

    op: str
    args: Args
    mode: str = "eager"
    form: str | None = None
    layouts: dict[str, str] = field(default_factory=dict)  # by tensor
    out: Array | None = None  # for the `out` form
    keywords: Args = field(default_factory=dict)  # the spec's, each with its default
    is_capped: bool = field(default=False, kw_only=True)  # in the memory that it may take
    # For the op's binding, such as a program. Its `repr` tells it from others.
    stand_in: Callable[[Harness], Function] | None = field(default=None, kw_only=True)
    series: InSeries | None = field(default=None, kw_only=True)

    def run(self, harness: Harness) -> Returned:
        arrays, inputs = tensors(self.passed), self.inputs(harness)
        outputs = self.function(harness)(*inputs)
        # These two forms are judged by what they wrote, whatever they return.
        written = {"inplace": 0, "out": len(inputs) - 1}.get(self.form or "")
        outputs = outputs if written is None else [inputs[written]]
        harness.adapter.synchronize(outputs)
        results = [harness.to_numpy(output) for output in outputs]
        fallback = harness.adapter.fallback(outputs)
        changed = [
            name
            for index, (name, array) in enumerate(arrays.items())
            if index != written and harness.to_numpy(inputs[index]).tobytes() != array.tobytes()
        ]
        return Returned(results, changed=changed, fallback=fallback)

    @property
    def scripted(self) -> Scripted | None:
        """None if no script can do what `run` does."""
        return Scripted() if type(self).run is Request.run else None

    @cached_property
    def passed(self) -> Args:
        """The arguments as the binding gets them."""
        return _in_form(as_sent(self.args, self.keywords), self.form) | ({} if self.out is None else {"out": self.out})

    def inputs(self, harness: Harness) -> list[Any]:
        return [harness.to_tensor(array, self.layouts.get(name)) for name, array in tensors(self.passed).items()]

    def bound(self, harness: Harness) -> Function:
        if self.stand_in:
            return self.stand_in(harness)
        return harness.bound(self.op, self.passed, self.form, self.keywords, self.variables)

    @property
    def variables(self) -> tuple[str, ...]:
        return self.series.variables if self.series else ()

    @property
    def open_shapes(self) -> tuple[OpenShape, ...]:
        """For the dynamic mode. Of a call that is in no series, the lengths above 1 are unknown."""
        if self.series:
            return self.series.shapes
        shapes = (array.shape for array in tensors(self.passed).values())
        return tuple(tuple(Unknown(f"n{n}", n) if n > 1 else n for n in shape) for shape in shapes)

    def function(self, harness: Harness, *variation: object) -> Function:
        """Of the `inputs`. `variation` is whatever else a compiler may specialise it on."""
        function = self.bound(harness)
        if self.mode == "eager":
            return function
        if self.mode == "dynamic":
            compiled = harness.in_series(function, self.open_shapes)
            return lambda *inputs: compiled(*inputs, *(self.passed[name] for name in self.variables))
        shapes = {name: (array.shape, array.dtype) for name, array in tensors(self.passed).items()}
        signature = repr(
            (self.stand_in or self.op, self.form, self.layouts, substitute(self.passed, shapes), variation)
        )
        return harness.in_mode(self.mode, function, signature)


def _in_form(args: Args, form: str | None) -> Args:
    """With one argument as a list, a tensor or a Python scalar, if the form is `ARGUMENT-as-FORM`."""
    name, _, kind = (form or "").partition("-as-")
    if not kind:
        return args
    value = args[name]
    if kind == "scalar":
        return args | {name: value.item()}
    if kind == "list":
        return args | {name: np.array(value).tolist()}
    if isinstance(value, tuple):
        return args | {name: np.array(value, np.int32)}
    # A number stands for an element of the first tensor.
    return args | {name: np.array(value, next(iter(tensors(args).values())).dtype)}
