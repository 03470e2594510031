"""Reads the lists by which users choose what to run."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from opconform.errors import UserError, unknown


def device_name(text: str) -> str:
    """`GPU:0` is `cuda:0`."""
    return re.sub(r"^gpu\b", "cuda", text.strip().lower())


def split_lists(flag: str, given: Sequence[str] | None) -> tuple[str, ...]:
    """A flag may be repeated, and each value may hold commas."""
    items = tuple(item.strip() for text in given or () for item in text.split(",") if item.strip())
    if given and not items:
        raise UserError(f"{flag} is empty")
    return items


def select_ops(patterns: tuple[str, ...], families: dict[str, str]) -> list[str]:
    chosen = set() if patterns else set(families)
    for pattern in patterns:
        glob = pattern.lower()
        matched = {op for op, family in families.items() if fnmatchcase(op.lower(), glob) or family.lower() == glob}
        if not matched:
            raise UserError(unknown("op", pattern, {*families, *families.values()}))
        chosen |= matched
    return [op for op in families if op in chosen]


def join_case_id(cell: Sequence[str], name: str) -> str:
    return "/".join((*cell, name))


def split_case_id(case_id: str) -> list[str]:
    """Its op, check, dtype, mode and name."""
    if len(parts := case_id.split("/")) != 5:
        raise UserError(f"'{case_id}' is no case id; one reads like add/values/float32/eager/length-17-plain")
    return parts
