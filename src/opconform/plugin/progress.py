"""A bar in a terminal; in a log, a line now and then."""

import sys
import time

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn


class ProgressDisplay:
    def __init__(self, total: int, hidden: bool) -> None:
        self._console = Console(file=sys.stdout, quiet=hidden, highlight=False)
        self._total, self._done, self._failed = total, 0, 0
        # pytest captures the terminal while an item runs, so the bar is drawn only between items.
        self._bar = Progress(
            BarColumn(),
            MofNCompleteColumn(),
            TimeElapsedColumn(),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
            disable=not self._console.is_terminal,
        )
        self._task = self._bar.add_task("", total=total)
        self._bar.start()
        self._shown = time.monotonic()

    def advance(self, op: str, failed: bool) -> None:
        self._done += 1
        self._failed += failed
        if time.monotonic() - self._shown < (0.1 if self._console.is_terminal else 15):
            return
        self._shown = time.monotonic()
        status = f"{self._failed} failing, at {op}"
        if self._console.is_terminal:
            self._bar.update(self._task, completed=self._done, description=status, refresh=True)
        else:
            self._console.out(f"{self._done}/{self._total} cells, {status}")

    def stop(self) -> None:
        self._bar.stop()
