"""Makes a call with huge tensors, within the memory that it may take."""

import gc
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from opconform.adapter import Unsupported
from opconform.arguments import Args, leaves, substitute, tensors
from opconform.dtypes import Shape
from opconform.recipes import Recipe, Sample
from opconform.worker import free_memory
from opconform.worker.harness import AdapterFault, Harness
from opconform.worker.huge_tensors import Way
from opconform.worker.memory_cap import memory_cap
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted

_OUT_OF_MEMORY = re.compile(r"(?i)MemoryError|out.?of.?memory|resource.?exhausted|bad_alloc|allocate memory|to alloc")
# What a length that has wrapped asks for: terabytes and more, or less than nothing.
_ABSURD = re.compile(r"(?<![\w.])(\d{14,}|-\d{9,})|\d ?[TPE]i?B")


@dataclass(frozen=True)
class Sampled(Returned):
    """Its `outputs` are samples, and there are none if a shape is wrong."""

    shapes: list[Shape] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class HugeRequest(Request):
    """Its `args` are those of a small call like it."""

    huge_args: Args
    samples: Sequence[Sample]
    way: Way
    need: int  # bytes
    room: int  # that it may take
    cap: int  # of the host's memory

    def run(self, harness: Harness) -> Returned:
        Request(self.op, self.args, keywords=self.keywords).run(harness)  # a missing kernel shows at no cost
        if self.need > self.room:
            need, room = map(free_memory.in_words, (self.need, self.room))
            raise Unsupported(f"the case needs {need} of memory, and there are {room}")
        gc.collect()  # of an earlier call's tensors
        try:
            with memory_cap(self.cap):
                return self._sampled(harness)
        except Exception as error:
            text = f"{type(error).__name__}: {error}"
            if not _OUT_OF_MEMORY.search(text) or _ABSURD.search(text):
                raise
        # Outside the handler, so that the error's frames and their tensors are gone.
        raise Unsupported(f"the call ran out of memory, with {free_memory.in_words(self.room)} to take")

    @property
    def scripted(self) -> Scripted:
        return Scripted()

    @cached_property
    def recipes(self) -> dict[str, Recipe]:
        return dict(leaves(self.huge_args, Recipe))

    @property
    def whole(self) -> Request:
        """With stand-ins for the huge tensors. They must not be sent, which would fill them in."""
        args = substitute(self.huge_args, {name: recipe.stand_in for name, recipe in self.recipes.items()})
        return Request(self.op, args, self.mode, keywords=self.keywords)

    def _sampled(self, harness: Harness) -> Sampled:
        way, whole = self.way, self.whole
        inputs = {name: self._input(harness, name, array) for name, array in tensors(whole.passed).items()}
        outputs = whole.function(harness)(*inputs.values())
        harness.adapter.synchronize(outputs)
        fallback = harness.adapter.fallback(outputs)
        changed = [name for name, recipe in self.recipes.items() if not way.holds(harness, inputs[name], recipe)]
        inputs.clear()
        shapes = [way.shape_of(harness, output) for output in outputs]
        pairs = zip(outputs, self.samples, strict=True) if shapes == [each.shape for each in self.samples] else ()
        return Sampled([way.read(harness, *pair) for pair in pairs], [], changed, fallback, shapes)

    def _input(self, harness: Harness, name: str, array: np.ndarray) -> object:
        if not (recipe := self.recipes.get(name)):
            return harness.to_tensor(array)
        try:
            tensor = self.way.build(harness, recipe)
            if self.way.holds(harness, tensor, recipe):
                harness.adapter.fallback([tensor])  # what fell back so far is not the op's doing
                return tensor
        except Unsupported:
            raise
        except Exception as error:
            raise AdapterFault(f"building {name}, {recipe}: {type(error).__name__}: {error}") from error
        raise AdapterFault(f"{name}, {recipe}, does not hold the values that it was built from")
