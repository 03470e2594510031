"""One change to the arguments of a valid call."""

from dataclasses import dataclass
from typing import Literal

from opconform.arguments import Args

How = Literal[
    "zero", "negative", "at-the-limit", "past-the-limit", "huge", "overflow", "extreme", "list-length", "repeated",
    "rank", "length", "dtype", "empty", "out-of-range",
]  # fmt: skip
VAST: tuple[How, ...] = ("huge", "overflow", "extreme")  # these may ask for any amount of memory and time


@dataclass(frozen=True)
class Change:
    """A missing check shows in all the changes of one `how` to one argument, so these two group the findings."""

    argument: str
    how: How
    detail: str  # tells it from the others of its group, in words that hold for any call
    args: Args  # all of them, after the change

    @property
    def key(self) -> tuple[str, How, str]:
        return self.argument, self.how, self.detail
