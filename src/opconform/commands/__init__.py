"""The subcommands. Each module holds one, under the name `command`."""

from pathlib import Path

from opconform.paths import expanded


def expand_tilde(_context: object, _option: object, path: Path | None) -> Path | None:
    """The callback of an option that says where to write."""
    return path and expanded(path)
