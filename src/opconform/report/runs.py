"""A folder of runs: which of its subfolders are runs, which have expired, and what of those may be deleted."""

from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from opconform.errors import UserError
from opconform.report.ownership import is_report, is_result_file
from opconform.results.column import moment
from opconform.results.reader import result_files, started, subfolders


def run_folders(runs_dir: Path, *, out: Path) -> list[Path]:
    """Oldest first. A folder with no results is a run in which every job died, if it is empty or named by a date."""
    # A link such as `latest` is the run that it leads to, and not a second one.
    distinct = {folder.resolve(): folder for folder in sorted(subfolders(runs_dir), key=Path.is_symlink, reverse=True)}
    folders = [
        folder
        for folder in sorted(distinct.values())
        if _files(folder) or moment(folder.name) or (_is_empty(folder) and folder.resolve() != out.resolve())
    ]
    if not any(map(_files, folders)):
        hint = "; name the folder above it" if _files(runs_dir) else ""
        raise UserError(f"{runs_dir}: no subfolder holds result files (*.jsonl){hint}")
    return sorted(folders, key=time_of)


def split_expired(runs: list[Path], keep: int | None) -> tuple[list[Path], list[Path]]:
    """The expired runs and the kept ones. Only runs with results count, so that no empty folder costs a real run."""
    with_results = [position for position, run in enumerate(runs) if _files(run)]
    first_kept = with_results[-keep] if keep and len(with_results) >= keep else 0
    return runs[:first_kept], runs[first_kept:]


def prune(expired: list[Path], kept: list[Path], site_index: Path) -> None:
    """Deletes result files and their reports, and the folders that this empties. Links are left alone."""
    in_use = {path.resolve() for path in (site_index, *(file for run in kept for file in _files(run)))}
    for run in expired:
        for folder in (*subfolders(run), run):
            if run.is_symlink() or folder.is_symlink() or not (files := _own_files(folder)):
                continue
            for file in (*files, *filter(is_report, [folder / "index.html"])):
                if not file.is_symlink() and file.resolve() not in in_use:
                    file.unlink()
            with suppress(OSError):  # something else is in it
                folder.rmdir()
                run.rmdir()


def _own_files(folder: Path) -> list[Path]:
    return list(filter(is_result_file, result_files(folder)))


def _files(run: Path) -> list[Path]:
    return [file for folder in (run, *subfolders(run)) for file in _own_files(folder)]


def _is_empty(folder: Path) -> bool:
    return not any(path.is_file() for path in folder.rglob("[!.]*"))


def time_of(folder: Path) -> datetime:
    starts = [time for time in map(started, _files(folder)) if time]
    return max(starts, default=moment(folder.name) or datetime.fromtimestamp(folder.stat().st_mtime, UTC))
