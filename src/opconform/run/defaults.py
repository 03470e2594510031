"""Defaults for a run's options, from `[tool.opconform]` in the nearest pyproject.toml."""

import os
import tomllib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from opconform.errors import UserError, unknown
from opconform.run.flags import Flag

_TYPES = {str: ("text", (str,)), int: ("a whole number", (int,)), float: ("a number", (float, int))}


def from_pyproject(flags: Iterable[Flag], but: Collection[str]) -> tuple[dict[str, Any], tuple[str, ...]]:
    """The file's values, as argparse would give them, less those in `but`. Also says which were taken from where."""
    if not (file := next(filter(Path.is_file, pyproject_places()), None)):
        return {}, ()
    by_key = {flag.key: flag for flag in flags}
    values, taken = {}, []
    for key, written in _table(file).items():
        flag = _flag(file, key, by_key)
        value = _value(file, flag, written)
        if flag.dest not in but:
            values[flag.dest] = value
            taken.append(_as_given(flag, value))
    return values, (describe(os.path.relpath(file), taken),) if taken else ()


def pyproject_places() -> list[Path]:
    """Where the file may be, the nearest first."""
    return [folder / "pyproject.toml" for folder in (Path.cwd(), *Path.cwd().parents)]


def describe(place: str, flags: list[str]) -> str:
    return f"{place}: {' '.join(flags)}"


def _as_given(flag: Flag, value: Any) -> str:
    """Without the paths, since result files go to other people."""
    return flag.name if flag.is_path else f"{flag.name}={','.join(value) if flag.is_repeatable else value}"


def _table(file: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("opconform", {})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{file}: {error}") from None
    if not isinstance(table, dict):
        raise UserError(f"{file}: tool.opconform must be a table")
    return {key.replace("_", "-"): value for key, value in table.items()}


def _flag(file: Path, key: str, flags: dict[str, Flag]) -> Flag:
    if key in flags and flags[key].changes_verdicts:
        raise _refusal(file, f"{key} changes how a run is judged, so it is never a default: pass --{key}")
    if key not in (keys := [flag.key for flag in flags.values() if flag.in_pyproject and not flag.changes_verdicts]):
        raise _refusal(file, unknown("key", key, keys))
    return flags[key]


def _value(file: Path, flag: Flag, written: Any) -> Any:
    items = written if flag.is_repeatable and isinstance(written, list) else [written]
    wanted, types = _TYPES[flag.takes]
    if any(type(item) not in types for item in items):
        raise _refusal(file, f"{flag.key} must be {wanted}{', or a list of it' if flag.is_repeatable else ''}")
    if flag.is_path:
        # Relative, so that a rerun command in a report also works in a colleague's checkout.
        items = [item if item.startswith(("/", "~")) else os.path.relpath(file.parent / item) for item in items]
    return items if flag.is_repeatable else items[0]


def _refusal(file: Path, why: str) -> UserError:
    return UserError(f"{file}: [tool.opconform] {why}")
