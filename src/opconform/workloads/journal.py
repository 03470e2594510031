"""Adds up a tracer's events to a workload. They are sent as they happen, so that a crash loses none of them."""

import json
from typing import Any

import msgspec

from opconform.workloads.file import FORMAT, End, Header, Trace, TracedCall

UNFINISHED = "the script did not reach its end"


class Journal:
    def __init__(self, about: str) -> None:
        self._header = Header(format=FORMAT, about=about)
        self._calls: dict[int, dict[str, Any]] = {}
        self.ending: str | None = None  # empty if the script reached its end; None if it has not said

    @property
    def has_started(self) -> bool:
        return bool(self._header.versions)

    def note(self, event: Any) -> None:
        match event:
            case ["start", versions]:
                self._header.versions = versions
            case ["new", number, call]:
                self._calls[number] = call | {"count": 1}
            case ["again", number]:
                self._calls[number]["count"] += 1
            case ["gradient", number, names, cotangent]:
                self._calls[number] |= {"id": number, "gradients": names, "cotangent": cotangent}
            case ["end", how]:
                self.ending = how

    def trace(self, otherwise: str = UNFINISHED) -> Trace:
        """`otherwise` is how the script ended, if it could not say so itself."""
        ids = {number: new for new, number in enumerate((n for n, call in self._calls.items() if "id" in call), 1)}
        merged: dict[str, TracedCall] = {}  # a call that could have had a gradient, and took none, is like any other
        for fields in self._calls.values():
            links = {key: ids.get(fields.get(key, -1)) for key in ("id", "of")}
            call = msgspec.convert(fields | links, TracedCall)
            first = merged.setdefault(json.dumps(fields | links | {"count": 0}), call)
            first.count += call.count * (first is not call)
        ending = otherwise if self.ending is None else self.ending
        return Trace(self._header, [*merged.values()], End(status="incomplete" if ending else "complete", note=ending))
