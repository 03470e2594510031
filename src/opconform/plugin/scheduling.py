"""Deals cells out to xdist workers, so that all devices work at once and each worker keeps to one."""

from collections.abc import Mapping
from itertools import islice
from typing import Any

import pytest
from xdist.scheduler import LoadScheduling

from opconform.plugin.items import cell_id


class DeviceScheduling(LoadScheduling):  # type: ignore[misc]
    def __init__(self, config: pytest.Config, log: Any, device_of: Mapping[str, str]) -> None:
        """`device_of` is by the cell's id."""
        super().__init__(config, log)
        self._device_of = device_of
        self._devices = list(dict.fromkeys(device_of.values()))
        self._homes: dict[object, str] = {}

    def _send_tests(self, node: Any, num: int) -> None:
        """xdist sends the first `num` that are pending. A worker whose device is done helps with the others."""
        home = self._homes.setdefault(node, self._devices[len(self._homes) % len(self._devices)])
        at_home = (index for index in self.pending if self._device_of.get(cell_id(self.collection[index])) == home)
        chosen = dict.fromkeys(islice(at_home, num))
        self.pending[:] = [*chosen, *(index for index in self.pending if index not in chosen)]
        super()._send_tests(node, len(chosen) or num)
