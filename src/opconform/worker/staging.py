"""Makes a call in its scene, and notes what it did to the memory around it."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from opconform.adapter import Unsupported
from opconform.arguments import Args, tensors
from opconform.dtypes import Array
from opconform.layouts import View
from opconform.scenes import Scene, is_same, last_two_swapped, unlike
from opconform.worker.harness import Harness, adapter_step
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted


@dataclass(frozen=True)
class Observed(Returned):
    buffers: dict[str, Array] = field(default_factory=dict)  # those that changed outside their tensor, by its name
    # The outputs as they were read again, by what had happened meanwhile: an input's name, or "" for the later calls.
    read_again: dict[str, list[Array]] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class StagedRequest(Request):
    scene: Scene
    updated: tuple[str, ...] = ()  # the inputs that hold the op's state, which it may write into

    @property
    def scripted(self) -> Scripted:
        return Scripted(scene=self.scene)

    @property
    def written(self) -> str | None:
        """The tensor by which the call is judged, whatever it returns."""
        name = "out" if self.form == "out" else next(iter(tensors(self.passed))) if self.form == "inplace" else None
        return name and self.scene.same.get(name, name)

    def run(self, harness: Harness) -> Returned:
        stage = _Stage(self, harness)
        for args in self.scene.before:
            stage.call_before(args)
        outputs = self.function(harness)(*stage.inputs.values())
        outputs = [stage.inputs[self.written]] if self.written else outputs
        harness.adapter.synchronize(outputs)
        results = [harness.to_numpy(output) for output in outputs]
        fallback = harness.adapter.fallback(outputs)

        buffers = {name: harness.to_numpy(buffer) for name, buffer in stage.buffers.items()}
        now = {name: self.scene.placed[name].part_of(buffer) for name, buffer in buffers.items()}
        if self.written in now and now[self.written].shape == results[0].shape:
            results = [np.array(now[self.written], order="C")]
        changed = [
            name
            for name, array in stage.own.items()
            if name not in (self.written, *self.updated)
            and not is_same(array, now[name] if name in now else harness.to_numpy(stage.inputs[name]))
        ]
        overrun = {
            name: it for name, it in buffers.items() if not is_same(it, self.scene.placed[name].around(now[name]))
        }
        again = {event: [harness.to_numpy(output) for output in outputs] for event in stage.afterwards()}
        return Observed(results, changed=changed, fallback=fallback, buffers=overrun, read_again=again)


class _Stage:
    """The tensors of one call."""

    def __init__(self, request: StagedRequest, harness: Harness) -> None:
        self._request, self._scene, self._harness = request, request.scene, harness
        arrays = tensors(request.passed)
        self.own = {name: array for name, array in arrays.items() if name not in self._scene.same}
        self.buffers: dict[str, Any] = {}
        first = tensors(self._other(self._scene.before[0]).passed) if self._scene.refills else arrays
        made = {name: self._tensor(name, first[name]) for name in self.own}
        made |= {name: self._again(made[other], arrays[other].ndim) for name, other in self._scene.same.items()}
        self.inputs = {name: made[name] for name in arrays}

    def call_before(self, args: Args) -> None:
        outputs = self._call(args)
        for output in outputs if self._scene.overwrites_earlier else ():
            self._overwrite(output, unlike(self._harness.to_numpy(output)))
        for name, array in tensors(self._other(args).passed).items() if self._scene.refills else ():
            if not is_same(array, self.own[name]):
                self._overwrite(self.inputs[name], self.own[name])

    def afterwards(self) -> Iterator[str]:
        """Does in turn each thing that must leave the call's results alone, and then names it."""
        if self._scene.after:
            _kept = [self._call(args) for args in self._scene.after]  # so that a pool must hand out each of its blocks
            yield ""
        for name, array in self.own.items() if self._scene.overwrites_inputs else ():
            if name not in self._request.updated:
                self._overwrite(self.inputs[name], unlike(array))
                yield name

    def _call(self, args: Args) -> Sequence[Any]:
        """It is not judged, so the backend may refuse it."""
        other = self._other(args)
        inputs = [
            self.inputs[name] if self._is_shared(name, array) else self._harness.to_tensor(array)
            for name, array in tensors(other.passed).items()
        ]
        with suppress(Exception):
            outputs = other.function(self._harness)(*inputs)
            self._harness.adapter.synchronize(outputs)
            return outputs
        return ()

    def _is_shared(self, name: str, array: Array) -> bool:
        return (
            name in self.own
            and name not in self._request.updated
            and (self._scene.refills or is_same(array, self.own[name]))
        )

    def _other(self, args: Args) -> Request:
        return replace(self._request, args=args)

    def _tensor(self, name: str, array: Array) -> Any:
        if not (placement := self._scene.placed.get(name)):
            return self._harness.to_tensor(array)
        adapter = self._harness.adapter
        self.buffers[name] = self._harness.to_aligned_tensor(placement.around(array))
        with adapter_step("taking a view of a buffer"):
            part = adapter.view(self.buffers[name], View(index=placement.index))
            if placement.is_transposed:
                return adapter.view(part, View(permute=tuple(reversed(range(array.ndim)))))
            return part if placement.shape is None else adapter.view_in_shape(part, placement.shape)

    def _again(self, tensor: Any, rank: int) -> Any:
        if not self._scene.turns_same:
            return tensor
        with adapter_step("transposing an input"):
            return self._harness.adapter.view(tensor, View(permute=last_two_swapped(rank)))

    def _overwrite(self, tensor: Any, array: Array) -> None:
        """A backend may lack that kernel, or have it wrong, and neither is the op's fault."""
        values = self._harness.to_tensor(array)
        try:
            self._harness.adapter.overwrite(tensor, values)
            self._harness.adapter.synchronize([tensor])
        except Exception as error:
            raise Unsupported(f"the adapter's `overwrite` failed: {type(error).__name__}: {error}") from None
        self._harness.adapter.fallback([tensor])  # nor is it the op's fault where that ran
        if not is_same(self._harness.to_numpy(tensor), array):
            raise Unsupported("the adapter's `overwrite` did not write the values")
