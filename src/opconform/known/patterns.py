"""The patterns in `steps`, by which a known entry names the steps of a program, in order.

Each item is a word, or several joined by `|`, and may end in `?`, `*` or `+` as in a regular expression.
"""

import re
from collections.abc import Sequence

_ITEM = re.compile(r"(\w+(?:\|\w+)*)([?*+]?)")


def checked_pattern(pattern: str) -> str:
    if wrong := [item for item in pattern.split() or [pattern] if not _ITEM.fullmatch(item)]:
        raise ValueError(f"'{wrong[0]}' is no item of a pattern; these are: slice, add_|multiply_, view*, write?")
    return pattern


def narrowest(steps: Sequence[Sequence[str]]) -> str:
    return " ".join(words[0] for words in steps)


def fits(pattern: str, steps: Sequence[Sequence[str]]) -> bool:
    """Each step is given as the words that name it. A case that is no program has no steps, and fits nothing."""
    letters = [chr(0x100 + at) for at in range(len(steps))]

    def expression(item: re.Match[str]) -> str:
        named = (letter for letter, words in zip(letters, steps, strict=True) if {*words} & {*item[1].split("|")})
        return f"[.{''.join(named)}]{item[2]}"

    return bool(steps and re.fullmatch("".join(map(expression, _ITEM.finditer(pattern))), "".join(letters)))
