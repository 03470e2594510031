"""Tells the files that opconform wrote from everyone else's, by their content. Only its own are replaced or deleted."""

import codecs
import hashlib
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from pydantic_core import from_json

from opconform.errors import UserError

MARK = "<!-- opconform -->"
"""Ends each file of a site, but for its index.html and its found cases."""

_OPENINGS = (
    rb'<!doctype html>\s*<html lang="en">\s*<head>(\s*<(meta|link) [^>]*>)*\s*<title>[^<]* \xc2\xb7 opconform</title>'
    rb'\s*<style>(?s:.*?)</style>\s*</head>\s*<body>\s*<header class="top">\s*<span class="brand">',
    # changes.md had no mark in release 0.1.0.
    rb"# The first run\s+Nothing to compare yet\.\s*\Z",
    rb"# (No regressions|[\d,]+ cells? regressed)\s+(No cell changed\.|\1\. Cells by change: )",
)
_RUN_FIELDS = {"format", "run_id", "started", "framework", "device"}
_LONGEST_HEAD = 2**24


def is_report(path: Path) -> bool:
    """Whether it is a page, a badge or a list of changes that opconform wrote."""
    return is_marked(path) or (path.is_file() and any(re.match(opening, path.read_bytes()) for opening in _OPENINGS))


def is_marked(path: Path) -> bool:
    return path.is_file() and path.read_bytes().rstrip().endswith(MARK.encode())


def is_result_file(path: Path) -> bool:
    """Whether it opens as one does, in any format, even if it is cut short."""
    if not path.is_file():
        return False
    with path.open("rb") as file:
        line = file.readline(_LONGEST_HEAD).removeprefix(codecs.BOM_UTF8)
    try:
        head = from_json(line, allow_partial=True)
    except ValueError:
        return False
    return isinstance(head, dict) and head.get("type") == "run" and head.keys() >= _RUN_FIELDS


def is_found_case(path: Path) -> bool:
    """Whether it is a case that the search saved, whose name holds the checksum of its content."""
    return path.is_file() and f"found-{hashlib.sha256(path.read_bytes()).hexdigest()[:8]}" in path.name


def claim(path: Path, option: str, is_ours: Callable[[Path], bool] = is_report) -> Path:
    """The path of a file whose name the user did not choose, if it is free. `option` would put it elsewhere."""
    obstacle = next(each for each in (path, *path.absolute().parents) if each.exists())
    if not (is_ours(path) if obstacle is path else obstacle.is_dir()):
        raise UserError(f"{obstacle} is in the way, and opconform did not write it; move it, or give another {option}")
    return path


def refuse_inputs(path: Path, inputs: Iterable[Path], option: str) -> None:
    """A file that the user names may be replaced, unless the command reads it."""
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise UserError(f"{path} is one of this command's inputs; give another {option}")
