"""The runs of a history in time, and what is missing from it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import pairwise

from opconform.report.status import Tally
from opconform.report.text import count, slug
from opconform.results.column import ColumnKey

_LONGEST_WAIT = timedelta(hours=36)  # between two runs with no night missing


@dataclass
class Night:
    name: str  # of its folder
    time: datetime
    tallies: dict[ColumnKey, Tally]  # of the columns that it has

    @property
    def day(self) -> str:
        return self.time.date().isoformat()

    @property
    def dated(self) -> str:
        """Its name, with the date if that does not say it."""
        return self.name if self.day in self.name else f"{self.name} ({self.day})"

    @property
    def stem(self) -> str:
        """Of its files in the site. A date stays as it is."""
        return f"night-{self.name if re.fullmatch(r'[0-9TZ-]{1,40}', self.name) else slug(self.name)}"

    @property
    def has_results(self) -> bool:
        return any(map(self.has, self.tallies))

    def has(self, key: ColumnKey) -> bool:
        tally = self.tallies.get(key)
        return tally is not None and tally.total > tally.tones["absent"]


@dataclass
class Gap:
    """Days on which there was no run at all."""

    first: date
    last: date

    def __str__(self) -> str:
        nights = count((self.last - self.first).days + 1, "night")
        return str(self.first) if self.first == self.last else f"{self.first} to {self.last} ({nights})"


def with_gaps(nights: list[Night]) -> Iterator[Night | Gap]:
    yield from nights[:1]
    for before, night in pairwise(nights):
        first, last = before.time.date() + timedelta(1), night.time.date() - timedelta(1)
        if night.time - before.time > _LONGEST_WAIT and first <= last:
            yield Gap(first, last)
        yield night
