"""Defaults for a run's options, from `[tool.opconform]` in the nearest pyproject.toml."""

import argparse
import os
import tomllib
from pathlib import Path
from typing import Any

from opconform.errors import UserError, unknown

_LISTS = ("framework", "device", "op", "check", "dtype", "mode", "specs", "known")
_SINGLES: dict[str, tuple[type, ...]] = {
    "level": (str,),
    "seed": (int,),
    "examples": (int,),
    "case-timeout": (float, int),
    "start-timeout": (float, int),
    "report-dir": (str,),
    "found-dir": (str,),
}
_PATHS = ("specs", "known", "report-dir", "found-dir")
_WORDS = {str: "text", int: "a whole number", float: "a number"}


def with_defaults(flags: argparse.Namespace) -> argparse.Namespace:
    """A flag that was given replaces the file's value."""
    files = (folder / "pyproject.toml" for folder in (Path.cwd(), *Path.cwd().parents))
    file = next(filter(Path.is_file, files), None)
    defaults = {key.replace("-", "_"): _value(file, key, value) for key, value in _table(file).items()} if file else {}
    unset = {name: value for name, value in defaults.items() if getattr(flags, name) is None}
    return argparse.Namespace(**vars(flags) | unset)


def _table(file: Path) -> dict[str, Any]:
    try:
        table = tomllib.loads(file.read_text(encoding="utf-8-sig")).get("tool", {}).get("opconform", {})
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise UserError(f"{file}: {error}") from None
    if not isinstance(table, dict):
        raise UserError(f"{file}: tool.opconform must be a table")
    return {key.replace("_", "-"): value for key, value in table.items()}


def _value(file: Path, key: str, value: Any) -> Any:
    where = f"{file}: [tool.opconform]"
    if key in ("profile", "no-waivers"):
        raise UserError(f"{where} {key} changes how a run is judged, so it is never a default: pass --{key}")
    if key not in (*_LISTS, *_SINGLES):
        raise UserError(f"{where} {unknown('key', key, (*_LISTS, *_SINGLES))}")
    items = value if key in _LISTS and isinstance(value, list) else [value]
    types = _SINGLES.get(key, (str,))
    if any(type(item) not in types for item in items):
        raise UserError(f"{where} {key} must be {_WORDS[types[0]]}{', or a list of it' if key in _LISTS else ''}")
    if key in _PATHS:
        # Relative, so that a rerun command in a report also works in a colleague's checkout.
        items = [item if item.startswith(("/", "~")) else os.path.relpath(file.parent / item) for item in items]
    return items if key in _LISTS else items[0]
