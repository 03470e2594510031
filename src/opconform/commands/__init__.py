"""The subcommands. Each module holds one, under the name `command`."""

import os
from pathlib import Path


def expand_tilde(_context: object, _option: object, path: Path | None) -> Path | None:
    """The callback of an option that says where to write. The shell leaves the ~ in `--out=~/x` alone."""
    return path and Path(os.path.expanduser(path))  # noqa: PTH111  (a Path's own raises if there is no such user)
