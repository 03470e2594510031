"""Runs a script as Python would, under a `Recorder`. The first argument is the pipe to which its events go."""

import ast
import json
import os
import runpy
import sys
import threading
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any

from .recorder import Recorder


def main() -> None:
    pipe, script = int(sys.argv[1]), str(Path(sys.argv[2]).absolute())
    sys.argv[:] = sys.argv[2:]
    sys.path.insert(0, str(Path(script).resolve().parent))
    os.environ["TORCHDYNAMO_DISABLE"] = "1"  # a compiled function would hide its calls
    send = _sender(pipe)
    recorder = Recorder(send)
    _follow_threads(recorder)
    try:
        with recorder.mode():
            runpy.run_path(script, run_name="__main__")
    except SystemExit as ending:
        status = ending.code if isinstance(ending.code, int) else int(ending.code is not None)
        send(["end", f"the script exited with status {status}" if status or not _is_its_end(ending, script) else ""])
        raise
    except BaseException as error:
        send(["end", f"the script raised {type(error).__name__}"])  # whose message may quote a tensor
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != script:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        raise SystemExit(130 if isinstance(error, KeyboardInterrupt) else 1) from None
    send(["end", ""])


def _sender(pipe: int) -> Callable[[list[Any]], None]:
    """A process that the script starts, such as a data loader's, must neither write to the pipe nor keep it open."""
    os.set_inheritable(pipe, False)
    events = os.fdopen(pipe, "w", buffering=1)
    silent = os.open(os.devnull, os.O_WRONLY)
    os.register_at_fork(after_in_child=lambda: os.dup2(silent, pipe, inheritable=False))

    def send(event: list[Any]) -> None:
        events.write(json.dumps(event) + "\n")

    return send


def _follow_threads(recorder: Recorder) -> None:
    """A dispatch mode holds only in the thread that entered it."""
    start = threading.Thread.start

    def start_recorded(thread: threading.Thread) -> None:
        run = thread.run

        def run_recorded() -> None:
            with recorder.mode():
                run()

        vars(thread)["run"] = run_recorded
        start(thread)

    threading.Thread.start = start_recorded  # type: ignore[method-assign,assignment]


def _is_its_end(ending: SystemExit, script: str) -> bool:
    """As in `sys.exit(main())` on the last line, after which nothing was left to do."""
    frame = traceback.extract_tb(ending.__traceback__)[-1]
    if (frame.filename, frame.name) != (script, "<module>"):
        return False
    last: ast.stmt = ast.parse(Path(script).read_bytes()).body[-1]
    while isinstance(last, ast.If) and not last.orelse:
        last = last.body[-1]
    return isinstance(last, ast.Expr | ast.Raise) and last.lineno <= (frame.lineno or 0)


if __name__ == "__main__":
    main()
