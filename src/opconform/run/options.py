"""The options of a run, which `pytest` and `opconform run` share."""

import argparse
import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

from opconform import dtypes, registry
from opconform.cases.case import Level
from opconform.errors import UserError, unknown
from opconform.known.model import Check, Mode
from opconform.run.defaults import with_defaults
from opconform.selection import split_lists

CHECKS: tuple[str, ...] = get_args(Check)
MODES: tuple[str, ...] = get_args(Mode)
CASE_SECONDS = {"eager": 60.0, "graph": 120.0, "compiled": 300.0}
# Makes pytest the same whatever the folder, and whichever plugins are installed.
ISOLATED = (
    f"--config-file={os.devnull}", "--noconftest", "--disable-plugin-autoload", "-popconform.plugin", "-pxdist.plugin",
    "--import-mode=importlib", "--assert=plain",
)  # fmt: skip

_LIST: dict[str, Any] = {"action": "append", "metavar": "LIST"}
FLAGS: dict[str, dict[str, Any]] = {
    "--framework": {**_LIST, "help": "torch, paddle, jax, tensorflow, a plug-in or module:Class (every one installed)"},
    "--device": {**_LIST, "help": "cpu, cuda, cuda:1, or whatever the adapter knows (cpu)"},
    "--op": {**_LIST, "help": "op names, globs or families (all)"},
    "--check": {**_LIST, "help": f"{', '.join(CHECKS)} (all that apply)"},
    "--dtype": {**_LIST, "help": "NumPy's names, bfloat16, or groups such as floating (all of each spec)"},
    "--mode": {**_LIST, "help": "eager, graph, compiled (eager; at the nightly level all)"},
    "--level": {"help": "smoke, standard or nightly (standard)"},
    "--seed": {"type": int, "help": "seeds the values in the cases (0)"},
    "--examples": {"type": int, "metavar": "N", "help": "how many cases the search tries in a cell (10; nightly 100)"},
    "--case-timeout": {"type": float, "metavar": "SECONDS", "help": "for one case (eager 60, graph 120, compiled 300)"},
    "--start-timeout": {"type": float, "metavar": "SECONDS", "help": "for a framework to load (120)"},
    "--report-dir": {"metavar": "DIR", "help": "where result files and the matrix go (reports/latest)"},
    "--found-dir": {
        "metavar": "DIR",
        "help": "where the search's failing cases are kept (found, in the report folder)",
    },
    "--specs": {"action": "append", "metavar": "DIR", "help": "a folder of further specs, with their references"},
    "--known": {"action": "append", "metavar": "FILE", "help": "a further file of known entries"},
    "--no-waivers": {"action": "store_true", "help": "ignore known entries, and count unsupported as a failure"},
    "--profile": {"metavar": "NAME", "help": "run and judge at a lower precision that the adapter names, such as tf32"},
    "--shard": {"metavar": "I/N", "help": "run the I-th of N parts, counting from 1"},
    "--resume": {"action": "store_true", "help": "skip the cells that the report folder has results for"},
}


@dataclass(frozen=True)
class Options:
    frameworks: tuple[str, ...] = ()  # each empty list means the default
    devices: tuple[str, ...] = ("cpu",)
    ops: tuple[str, ...] = ()
    checks: tuple[str, ...] = ()
    dtypes: tuple[str, ...] = ()
    modes: tuple[str, ...] = ()
    level: Level = "standard"
    seed: int = 0
    examples: int | None = None
    case_timeout: float | None = None
    start_timeout: float = 120.0
    report_dir: Path = Path("reports/latest")
    found_dir: Path | None = None
    specs: tuple[Path, ...] = ()
    known: tuple[Path, ...] = ()
    waivers: bool = True
    profile: str | None = None
    shard: tuple[int, int] = (1, 1)
    resume: bool = False
    case: str | None = None  # the name of the only case to run
    as_given: "Options | None" = None  # on a remote worker, whose own paths name copies

    @property
    def saved_cases(self) -> Path:
        return self.found_dir or self.report_dir / "found"


def parse(flags: argparse.Namespace) -> Options:
    flags = with_defaults(flags)
    for name, least in (("examples", 0), ("case-timeout", 1e-9), ("start-timeout", 1e-9)):
        if (value := getattr(flags, name.replace("-", "_"))) is not None and not least <= value <= 1e6:
            raise UserError(f"--{name}={value} is out of range")
    try:
        chosen_dtypes = dtypes.expand(split_lists("--dtype", flags.dtype))
    except ValueError as error:
        raise UserError(str(error)) from None
    devices = (re.sub(r"^gpu\b", "cuda", device.lower()) for device in split_lists("--device", flags.device))
    return Options(
        frameworks=tuple(dict.fromkeys(map(registry.canonical, split_lists("--framework", flags.framework)))),
        devices=tuple(dict.fromkeys(devices)) or Options.devices,
        ops=split_lists("--op", flags.op),
        checks=_among("check", split_lists("--check", flags.check), CHECKS),
        dtypes=chosen_dtypes,
        modes=_among("mode", split_lists("--mode", flags.mode), MODES),
        level=_among("level", [flags.level or Options.level], get_args(Level))[0],
        seed=flags.seed or 0,
        examples=flags.examples,
        case_timeout=flags.case_timeout,
        start_timeout=flags.start_timeout or Options.start_timeout,
        report_dir=_path(flags.report_dir) if flags.report_dir else Options.report_dir,
        found_dir=_path(flags.found_dir) if flags.found_dir else None,
        specs=tuple(map(_path, flags.specs or ())),
        known=tuple(map(_path, flags.known or ())),
        waivers=not flags.no_waivers,
        profile=flags.profile,
        shard=_shard(flags.shard or "1/1"),
        resume=flags.resume,
    )


def command_line(options: Options) -> list[str]:
    """The command that tests the same things again."""
    lists = {
        "framework": options.frameworks,
        "device": options.devices,
        "op": options.ops,
        "check": options.checks,
        "dtype": options.dtypes,
        "mode": options.modes,
    }
    words = ["opconform", "run", *(f"--{flag}={','.join(items)}" for flag, items in lists.items() if items)]
    words += [f"--level={options.level}", f"--seed={options.seed}"]
    words += [] if options.examples is None else [f"--examples={options.examples}"]
    words += [f"--case-timeout={options.case_timeout:g}"] if options.case_timeout else []
    words += [f"--profile={options.profile}"] if options.profile else []
    words += [f"--specs={folder}" for folder in options.specs] + [f"--known={file}" for file in options.known]
    return words + ([] if options.waivers else ["--no-waivers"])


def parser(prog: str, description: str) -> argparse.ArgumentParser:
    made = argparse.ArgumentParser(prog=prog, description=description, allow_abbrev=False)
    for flag, settings in FLAGS.items():
        made.add_argument(flag, **settings)
    return made


def _path(text: str) -> Path:
    return Path(text).expanduser()  # the shell leaves the ~ in --flag=~/x alone


def _among(what: str, names: Iterable[str], choices: tuple[str, ...]) -> tuple[Any, ...]:
    chosen = tuple(dict.fromkeys(name.lower() for name in names))
    for name in chosen:
        if name not in choices:
            raise UserError(unknown(what, name, choices))
    return chosen


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UserError(f"--shard={text}: expected I/N with I from 1 to N, as in 2/4")
    return int(match[1]), int(match[2])
