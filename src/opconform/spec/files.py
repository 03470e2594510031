"""Where specs and checks lie. Kept apart from loading them, which `opconform list` has no time for."""

import importlib
from pathlib import Path


def stock_folder(name: str) -> Path:
    return Path(importlib.import_module(f"opconform.{name}").__path__[0])


def spec_files(folder: Path) -> list[Path]:
    """Files that start with `_` are templates, those with `.` belong to other tools, and `known.yaml` is no spec."""
    files = (path for path in (folder.rglob("*") if folder.is_dir() else [folder]) if _is_yaml(path))
    return sorted(path for path in files if path.name[0] not in "_." and path.stem != "known")


def files_in(place: Path) -> list[Path]:
    """All that a `--specs` may read: the files of a folder, or one file with the arrays beside it."""
    return sorted(place.rglob("*") if place.is_dir() else [place, *place.parent.glob("*.npy")])


def _is_yaml(path: Path) -> bool:
    return path.suffix.lower() in (".yaml", ".yml")


def check_names() -> tuple[str, ...]:
    """Each file `suites/test_NAME.py` is a check."""
    return tuple(sorted(path.stem.removeprefix("test_") for path in stock_folder("suites").glob("test_*.py")))
