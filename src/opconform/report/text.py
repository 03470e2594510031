"""Result files may come from anyone. These keep their strings plain text wherever a report puts them."""

import hashlib
import re
from collections.abc import Sequence

from opconform.console import CONTROL

# Markup, and what GitHub turns into links, mentions, emoji and maths. An underscore inside a word is safe.
_MARKDOWN = re.compile(r"[\\`*\[\]|~$#@]|(?<![^\W_])_|_(?![^\W_])|:(?=//|[\w+-]+:)|(?<=www)\.|^[-+=]", re.IGNORECASE)


def one_line(text: str) -> str:
    """With no line breaks, and no escape codes for a terminal to obey."""
    return CONTROL.sub(" ", text).strip()


def markdown(text: str) -> str:
    escaped = _MARKDOWN.sub(r"\\\g<0>", one_line(text))
    escaped = re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", escaped)
    return re.sub(r"&(?=[\\#\w]+;)", "&amp;", escaped).replace("<", "&lt;").replace(">", "&gt;")


def markdown_block(lines: Sequence[str]) -> list[str]:
    """A code block, with a fence that nothing inside can close."""
    lines = [CONTROL.sub(" ", part).rstrip() for line in lines for part in line.splitlines()]
    fence = "`" * max([3, *(len(ticks) + 1 for line in lines for ticks in re.findall("`+", line))])
    return [f"{fence}text", *lines, fence]


def spreadsheet(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from reading a formula."""
    text = one_line(text)
    return f"'{text}" if text.startswith(("=", "+", "-", "@")) else text


def slug(*names: str) -> str:
    """A file name or anchor. Plain names stay readable; others gain a hash, so that no two share one."""
    plain = "-".join(re.sub(r"[^a-z0-9_]+", "_", name.lower())[:40] for name in names)
    if all(re.fullmatch(r"[a-z0-9_]{1,40}", name) for name in names):
        return plain
    return f"{plain}.{hashlib.sha256(ascii(names).encode()).hexdigest()[:8]}"


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Sequence[str], limit: int) -> str:
    if len(names) <= limit + 1:
        return ", ".join(names)
    return f"{', '.join(names[:limit])} and {len(names) - limit} more"
