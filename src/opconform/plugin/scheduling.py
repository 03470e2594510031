"""Deals cells out to xdist workers, so that all devices work at once and each worker keeps to one."""

from collections import deque
from collections.abc import Mapping, Sequence
from typing import Any

import pytest

from opconform.plugin.items import cell_id
from opconform.run.options import Options

Node = Any  # xdist's handle of a worker
_MOST_IN_A_BUDGET = 4  # at a time, so that the workers together keep to the plan's order
_LEAST = 2  # a worker starts an item only once it knows the next, or that there is none


class DeviceScheduling:
    """An `xdist.scheduler.Scheduling`."""

    def __init__(self, config: pytest.Config, workers: int, device_of: Mapping[str, str], options: Options) -> None:
        """`device_of` is by the cell's id."""
        self._config, self._workers, self._device_of, self._options = config, workers, device_of, options
        self._waiting: dict[str, deque[int]] = {device: deque() for device in device_of.values()}
        self._sent: dict[Node, list[int]] = {}
        self._homes: dict[Node, str] = {}
        self._collections: dict[Node, list[str]] = {}
        self._items: list[str] | None = None

    @property
    def nodes(self) -> list[Node]:
        return list(self._sent)

    @property
    def collection_is_completed(self) -> bool:
        return len(self._collections) >= self._workers

    @property
    def tests_finished(self) -> bool:
        return self.collection_is_completed and not self._left and all(len(s) < _LEAST for s in self._sent.values())

    @property
    def has_pending(self) -> bool:
        return bool(self._left) or any(self._sent.values())

    def add_node(self, node: Node) -> None:
        self._sent[node] = []
        self._homes[node] = list(self._waiting)[len(self._homes) % len(self._waiting)]

    def add_node_collection(self, node: Node, collection: Sequence[str], group_names: object = None) -> None:
        self._collections[node] = list(collection)

    def schedule(self) -> None:
        first = next(iter(self._collections.values()))
        if any(collection != first for collection in self._collections.values()):
            why = "the workers collected different cells; each machine needs the same opconform and adapter"
            self._config.hook.pytest_collectreport(report=pytest.CollectReport("workers", "failed", why, []))
            self._waiting = {device: deque() for device in self._waiting}
        elif self._items is None:
            self._items = first
            self._put_back(range(len(first)))
            # One each to begin with, so that no worker is idle in a short run.
            for node in self.nodes:
                self._send(node, 1)
        self._top_up_all()

    def mark_test_complete(self, node: Node, item_index: int, duration: float = 0) -> None:
        self._sent[node].remove(item_index)
        self._top_up(node)

    def mark_test_pending(self, item: str) -> None:
        self._put_back([(self._items or []).index(item)])
        self._top_up_all()

    def remove_pending_tests_from_node(self, node: Node, indices: Sequence[int]) -> None:
        raise NotImplementedError  # xdist calls it only for a scheduler that takes items back

    def remove_node(self, node: Node) -> str | None:
        """Returns the item on which the worker died, if it did."""
        if not (sent := self._sent.pop(node)) or self._items is None:
            return None
        self._put_back(sent[1:])
        self._top_up_all()
        return self._items[sent[0]]

    @property
    def _left(self) -> int:
        return sum(map(len, self._waiting.values()))

    def _put_back(self, indices: Sequence[int]) -> None:
        assert self._items is not None
        for index in indices:
            device = self._device_of.get(cell_id(self._items[index]), next(iter(self._waiting)))
            self._waiting[device].append(index)

    def _top_up_all(self) -> None:
        for node in self.nodes:
            self._top_up(node)

    def _top_up(self, node: Node) -> None:
        """With neighbouring cells, which share their cases, and with fewer as the run nears its end."""
        if node.shutting_down or node not in self._collections:
            return
        if self._options.is_out_of_time:
            self._waiting = {device: deque() for device in self._waiting}
        while self._left and len(self._sent[node]) < _LEAST:
            share = min(self._left // len(self._sent) // 4, _MOST_IN_A_BUDGET if self._options.budget else self._left)
            self._send(node, max(1, min(share, self._config.option.maxschedchunk or share)))
        if not self._left:
            node.shutdown()

    def _send(self, node: Node, most: int) -> None:
        """A worker whose device is done helps with the others."""
        queue = self._waiting[self._homes[node]] or max(self._waiting.values(), key=len)
        if chosen := [queue.popleft() for _ in range(min(most, len(queue)))]:
            self._sent[node] += chosen
            node.send_runtest_some(chosen)
