"""Writes a file so that a reader, or a full disk, never meets half of one."""

import os
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, content: bytes | str | Iterable[str]) -> None:
    """A file that is replaced keeps its mode and its owner, and a symbolic link still leads to it."""
    pieces = [content] if isinstance(content, bytes | str) else content
    encoded = (piece if isinstance(piece, bytes) else piece.encode(errors="replace") for piece in pieces)
    if path.exists() and not path.is_file():  # /dev/stdout or a pipe, which must stay what it is
        with path.open("wb") as stream:
            return stream.writelines(encoded)
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".opconform-{secrets.token_hex(8)}")
    try:
        with partial.open("xb") as file:
            if path.exists():
                with suppress(PermissionError):
                    os.chown(partial, path.stat().st_uid, path.stat().st_gid)
                shutil.copymode(path, partial)
            file.writelines(encoded)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def write_if_absent(path: Path, content: bytes | str) -> None:
    if not os.path.lexists(path):
        write_atomically(path, content)
