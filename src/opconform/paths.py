"""Paths as users type them."""

import os
from pathlib import Path


def expanded(path: str | Path) -> Path:
    """The shell leaves the ~ in `--out=~/x` alone. A name such as `~draft`, which is no user's, stays as it is."""
    return Path(os.path.expanduser(path))  # noqa: PTH111  (a Path's own method raises for such a name)
