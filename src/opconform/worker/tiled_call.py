"""A call at its full size, of which only tiles cross to the worker and back."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from opconform.arguments import substitute, tensors
from opconform.dtypes import Array, Shape
from opconform.tiles import Tiling
from opconform.worker import free_memory
from opconform.worker.harness import Harness
from opconform.worker.protocol import Returned
from opconform.worker.request import Request, Scripted

COPIES = 3  # of the largest tensor, while it is built or read back


@dataclass(frozen=True)
class Tiles(Returned):
    """Its outputs, or its gradients, are tiles. One of a wrong shape is left out."""

    shapes: list[Shape] = field(default_factory=list)  # in full
    places: list[Array | None] = field(default_factory=list)  # of each element of each tile
    no_room: str = ""  # why the call was not made


@dataclass(frozen=True, kw_only=True)
class TiledCall(Request):
    """Its `args` are the call's own attributes, and the tile of each tensor."""

    tilings: dict[str, Tiling]
    results: Sequence[tuple[Tiling, Array]]  # the outputs or the gradients, each with its right tile
    wrt: tuple[str, ...] = ()
    cotangents: dict[int, tuple[Tiling, Array]] = field(default_factory=dict)  # by output
    most_bytes: int | None = None

    def run(self, harness: Harness) -> Returned:
        if no_room := self._lack_of_room(harness):
            return Tiles([], no_room=no_room)
        tiles, adapter = tensors(self.args), harness.adapter
        stand_ins = {name: self.tilings[name].stand_in(tile) for name, tile in tiles.items()}
        whole = Request(
            self.op, substitute(self.args, stand_ins), self.mode, self.form, self.layouts, None, self.keywords
        )
        function = whole.function(harness, self.wrt)
        inputs = {name: self._built(harness, name, self.tilings[name], tile) for name, tile in tiles.items()}
        if self.wrt:
            seeds = {at: self._built(harness, f"cotangent {at}", *each) for at, each in self.cotangents.items()}
            positions = [list(tiles).index(name) for name in self.wrt]
            results = next(iter(adapter.gradients(function, list(inputs.values()), positions, seeds)))
            inputs.clear()
        else:
            results = function(*inputs.values())
            results = [inputs.pop(next(iter(inputs)))] if self.form == "inplace" else results
        adapter.synchronize(present := [each for each in results if each is not None])
        if len(results) != len(self.results):
            return Tiles([], shapes=[tuple(each.shape) for each in present])
        read = [_read(harness, result, *wanted) for result, wanted in zip(results, self.results, strict=True)]
        fallback = adapter.fallback(present)
        changed = [name for name, tensor in inputs.items() if self._is_changed(harness, name, tensor)]
        shapes, worst, places = ([each[at] for each in read] for at in range(3))
        return Tiles(
            [] if self.wrt else worst, [worst] if self.wrt else [], changed, fallback, shapes=shapes, places=places
        )

    @property
    def scripted(self) -> Scripted:
        seeds = [tile for _, tile in self.cotangents.values()]
        return Scripted("reverse", self.wrt, tuple(self.cotangents), seeds=seeds) if self.wrt else Scripted()

    def tiling_of(self, name: str) -> Tiling:
        """Of an input, or of `cotangent N`."""
        return self.tilings.get(name) or self.cotangents[int(name.rpartition(" ")[2])][0]

    def _built(self, harness: Harness, name: str, tiling: Tiling, tile: Array) -> Any:
        return harness.to_tensor(tiling.spread(tile), self.layouts.get(name))

    def _is_changed(self, harness: Harness, name: str, tensor: Any) -> bool:
        tile = tensors(self.args)[name]
        worst = _read(harness, tensor, self.tilings[name], tile)[1]
        return worst is None or worst.tobytes() != tile.tobytes()

    def _lack_of_room(self, harness: Harness) -> str:
        given = [(self.tilings[name], tile) for name, tile in tensors(self.args).items()]
        sizes = [tiling.size * tile.itemsize for tiling, tile in (*given, *self.results, *self.cotangents.values())]
        on_device, on_host = free_memory.on_device(harness.adapter), free_memory.on_host()
        needs = [(sum(sizes), on_device), (COPIES * max(sizes) + (0 if on_device else sum(sizes)), on_host)]
        for need, has in (*needs, (sum(sizes), self.most_bytes)):
            if has is not None and need > has:
                return f"it needs {free_memory.in_words(need)} of memory, and has {free_memory.in_words(has)}"
        return ""


def _read(harness: Harness, tensor: Any, tiling: Tiling, right: Array) -> tuple[Any, Any, Any]:
    """Its shape, its worst tile, and the places of that. A gradient may be None."""
    if tensor is None:
        return tiling.shape, None, None
    whole = harness.to_numpy(tensor)
    worst, places = tiling.farthest(whole, right) if whole.shape == tiling.shape else (None, None)
    return whole.shape, worst, places
