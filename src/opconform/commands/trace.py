"""`opconform trace`."""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import click

from opconform.atomic import write_atomically
from opconform.commands import expand_tilde
from opconform.console import harmless
from opconform.errors import UserError
from opconform.registry import install_hint
from opconform.report.text import count
from opconform.workloads.journal import Journal

_TRACER = "opconform.adapters.torch.tracing.script"
_OPENING = b'{"type": "workload"'


@click.command(context_settings={"ignore_unknown_options": True, "allow_interspersed_args": False})
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path),
    callback=expand_tilde,
    metavar="FILE",
    help="The workload to write.",
)
@click.argument("script", type=click.Path(path_type=Path))
@click.argument("arguments", nargs=-1, type=click.UNPROCESSED, metavar="[ARGS]...")
def command(out: Path, script: Path, arguments: tuple[str, ...]) -> None:
    """Run a PyTorch script, and record each distinct operator call that it makes, for `opconform run --workload`.

    Everything after SCRIPT is passed to it. Exits with the script's status. A script that fails still leaves the
    calls that it made, marked incomplete.
    """
    if not script.is_file():
        raise UserError(f"{script}: no such script")
    _claim(out)
    journal = Journal(script.name)  # its arguments may hold secrets
    status = _follow(journal, script, arguments)
    if not journal.has_started:
        raise UserError(f"the script was not run, since torch could not be loaded{install_hint('torch')}")
    killed = f"the script was killed: {signal.strsignal(-status)}" if status < 0 else ""
    trace = journal.trace(killed or f"the script exited with status {status}")
    write_atomically(out, trace.lines())
    made, ops = sum(call.count for call in trace.calls), {call.op for call in trace.calls}
    facts = f"{out}: {count(made, 'call')} of {count(len(ops), 'operator')}, {len(trace.calls):,} of them distinct"
    click.echo(harmless(facts + (f"; incomplete: {trace.end.note}" if trace.end.note else "")), err=True)
    raise SystemExit(128 - status if status < 0 else status)


def _claim(out: Path) -> None:
    """Before the script has run for an hour."""
    if out.is_dir():
        raise UserError(f"--out={out} is a folder")
    if out.is_file():
        with out.open("rb") as file:
            if not _OPENING.startswith(file.read(len(_OPENING))):
                raise UserError(f"--out={out} exists, and is no workload file; it was left as it is")
    elif not out.exists():
        out.parent.mkdir(parents=True, exist_ok=True)
        if not os.access(out.parent, os.W_OK):
            raise UserError(f"--out={out}: cannot write to {out.parent}")


def _follow(journal: Journal, script: Path, arguments: tuple[str, ...]) -> int:
    """The script has the terminal, so Ctrl-C is for it alone."""
    reading, writing = os.pipe()
    words = [sys.executable, "-P", "-m", _TRACER, str(writing), str(script), *arguments]
    with subprocess.Popen(words, pass_fds=[writing]) as process:
        os.close(writing)
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        for ending in (signal.SIGTERM, signal.SIGHUP):
            signal.signal(ending, lambda number, _: process.send_signal(number))
        with os.fdopen(reading, "rb") as events:
            for line in events:
                with suppress(json.JSONDecodeError):  # the last line of a process that was killed
                    journal.note(json.loads(line))
    return process.returncode
