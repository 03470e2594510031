"""Errors that are the user's to mend, and the exit statuses."""

import difflib
from collections.abc import Iterable
from enum import IntEnum


class Exit(IntEnum):
    """The statuses above 1 are pytest's own, and all mean that the run could not be made."""

    OK = 0
    NEW_FINDING = 1
    INCOMPLETE = 2
    BAD_INPUT = 4
    NOTHING_TESTED = 5


class UserError(Exception):
    """Shown as its message alone, with no traceback."""


def unknown(what: str, name: str, choices: Iterable[str]) -> str:
    """Say that `name` is not among `choices`, and point to the nearest."""
    names = sorted(choices)
    if nearest := difflib.get_close_matches(name.lower(), names, n=1, cutoff=0.5):
        return f"unknown {what} '{name}'; did you mean '{nearest[0]}'?"
    shown = ", ".join(names[:20]) + (", ..." if len(names) > 20 else "")
    return f"unknown {what} '{name}'; choose from {shown}"
