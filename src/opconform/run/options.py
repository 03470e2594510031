"""The options of a run, which `pytest` and `opconform run` share.

An option is one field of `Options` with its flag. The parsers, the help, the keys of a pyproject.toml and the commands
in result files all follow from that.
"""

import argparse
import math
import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, fields
from itertools import chain
from pathlib import Path
from typing import Annotated, Any, NoReturn

import click

from opconform import dtypes, registry
from opconform.errors import UserError, unknown
from opconform.modes import CASE_SECONDS, MODES
from opconform.results.records import LEVELS, Level
from opconform.run.defaults import from_pyproject
from opconform.run.flags import Amount, Flag, Names, Place, Places, Switch
from opconform.selection import device_name
from opconform.spec.files import check_names

CHECKS: tuple[str, ...] = check_names()


def _each(read: Callable[[str], str]) -> Callable[[Iterable[str]], tuple[str, ...]]:
    """Two spellings of one thing count once."""
    return lambda names: tuple(dict.fromkeys(map(read, names)))


def _one_of(what: str, choices: Sequence[str]) -> Callable[[str], str]:
    def read(name: str) -> str:
        if name.lower() not in choices:
            raise UserError(unknown(what, name.lower(), choices))
        return name.lower()

    return read


def _dtypes(names: tuple[str, ...]) -> tuple[str, ...]:
    try:
        return dtypes.expand(names)
    except ValueError as error:
        raise UserError(str(error)) from None


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*(\d+)\s*/\s*(\d+)\s*", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise UserError(f"--shard={text}: expected I/N with I from 1 to N, as in 2/4")
    return int(match[1]), int(match[2])


# fmt: off
@dataclass(frozen=True)
class Options:
    frameworks: Annotated[tuple[str, ...], Names(
        "--framework", f"{', '.join(registry.STOCK)}, a plug-in, module:Class or array-api:MODULE",
        parse=_each(registry.canonical), default_in_words="every one installed",
    )] = ()
    devices: Annotated[tuple[str, ...], Names(
        "--device", "cpu, cuda, cuda:1, or whatever the adapter knows",
        parse=_each(device_name), recorded="always",
    )] = ("cpu",)
    ops: Annotated[tuple[str, ...], Names(
        "--op", "op names, globs or families",
        default_in_words="all",
    )] = ()
    checks: Annotated[tuple[str, ...], Names(
        "--check", ", ".join(CHECKS),
        parse=_each(_one_of("check", CHECKS)), default_in_words="all that apply",
    )] = ()
    dtypes: Annotated[tuple[str, ...], Names(
        "--dtype", "NumPy's and ml_dtypes' names, or groups such as floating and narrow",
        parse=_dtypes, default_in_words="all of each spec",
    )] = ()
    modes: Annotated[tuple[str, ...], Names(
        "--mode", ", ".join(MODES),
        parse=_each(_one_of("mode", MODES)), default_in_words="eager; at the nightly level all",
    )] = ()
    workloads: Annotated[tuple[str, ...], Names(
        "--workload", "test just the calls of these files from `opconform trace`, or of stock ones such as bert",
        default_in_words="none; at the nightly level also every stock one", in_rerun=True, in_pyproject=False,
    )] = ()
    level: Annotated[Level, Flag(
        "--level", f"{', '.join(LEVELS[:-1])} or {LEVELS[-1]}",
        parse=_one_of("level", LEVELS), recorded="always",
    )] = "standard"
    seed: Annotated[int, Flag(
        "--seed", "seeds the values in the cases",
        takes=int, recorded="always", in_rerun=True,
    )] = 0
    examples: Annotated[int | None, Amount(
        "--examples", "how many cases the search tries in a cell",
        metavar="N", takes=int, least=0, default_in_words="10; nightly 100",
    )] = None
    case_timeout: Annotated[float | None, Amount(
        "--case-timeout", "for one case",
        metavar="SECONDS", takes=float, least=1e-9, in_rerun=True,
        default_in_words=", ".join(f"{mode} {seconds:g}" for mode, seconds in CASE_SECONDS.items()),
    )] = None
    start_timeout: Annotated[float, Amount(
        "--start-timeout", "for a framework to load",
        metavar="SECONDS", takes=float, least=1e-9, recorded="never",
    )] = 120.0
    budget: Annotated[float | None, Amount(
        "--budget", "run the most telling cells of every op first, and end within this time",
        metavar="MINUTES", takes=float, least=1e-9, default_in_words="no limit",
    )] = None
    huge_memory: Annotated[float | None, Amount(
        "--huge-memory", "the most that a case of the huge level may take",
        metavar="GIB", takes=float, least=1e-9, default_in_words="what is free", in_rerun=True,
    )] = None
    report_dir: Annotated[Path, Place(
        "--report-dir", "where result files and the matrix go",
        metavar="DIR", recorded="never",
    )] = Path("reports/latest")
    baseline: Annotated[Path | None, Place(
        "--baseline", "an earlier report folder; only what it does not have fails the run",
        metavar="DIR", recorded="never", changes_verdicts=True,
    )] = None
    found_dir: Annotated[Path | None, Place(
        "--found-dir", "where the search's failing cases are kept",
        metavar="DIR", default_in_words="found, in the report folder", recorded="never",
    )] = None
    profile: Annotated[str | None, Flag(
        "--profile", "run and judge at a lower precision that the adapter names, such as tf32",
        metavar="NAME", in_rerun=True, changes_verdicts=True,
    )] = None
    build: Annotated[str, Flag(
        "--build", "a label for the build under test; only results of one build merge",
        metavar="TEXT", parse=str.strip, in_pyproject=False,
    )] = ""
    specs: Annotated[tuple[Path, ...], Places(
        "--specs", "a folder of further specs and cases, or one such file",
        metavar="DIR", in_rerun=True,
    )] = ()
    known: Annotated[tuple[Path, ...], Places(
        "--known", "a further file of known entries",
        metavar="FILE",
    )] = ()
    waivers: Annotated[bool, Switch(
        "--no-waivers", "ignore known entries, and count unsupported as a failure",
        changes_verdicts=True,
    )] = True
    shard: Annotated[tuple[int, int], Flag(
        "--shard", "run the I-th of N parts, counting from 1",
        metavar="I/N", parse=_shard, default_in_words="1/1", recorded="never", in_pyproject=False,
    )] = (1, 1)
    resume: Annotated[bool, Switch(
        "--resume", "reuse the results that the report folder has from this build",
        recorded="never", in_pyproject=False,
    )] = False

    # No flag gives these.
    defaults: tuple[str, ...] = ()  # where the options that were not on the command line come from
    deadline: float = math.inf  # by `time.time`, when the budget is spent
    case: str | None = None  # the name of the only case to run
    as_given: "Options | None" = None  # on a remote worker, whose own paths name copies

    @property
    def is_a_glance(self) -> bool:
        """Whether it is a smoke run of everything, which keeps to a few checks and dtypes."""
        return self.level == "smoke" and not (self.ops or self.checks or self.dtypes or self.workloads)

    @property
    def is_out_of_time(self) -> bool:
        return time.time() >= self.deadline

    @property
    def saved_cases(self) -> Path:
        return self.found_dir or self.report_dir / "found"
# fmt: on


FLAGS: dict[str, Flag] = {
    field.name: flag for field in fields(Options) for flag in getattr(field.type, "__metadata__", ())
}
"""By the field of `Options` that each sets."""
_DEFAULT = Options()


def parse(given: argparse.Namespace) -> Options:
    """A flag that was given replaces the pyproject.toml's value, and an empty one means the default."""
    values = {flag.dest: value for flag in FLAGS.values() if (value := getattr(given, flag.dest, None)) is not None}
    defaults, origin = from_pyproject(FLAGS.values(), but=values.keys())
    values = {dest: value for dest, value in (values | defaults).items() if value not in ("", [])}
    chosen = {name: flag.read(values[flag.dest]) for name, flag in FLAGS.items() if flag.dest in values}
    return Options(**chosen, defaults=origin)


def from_arguments(prog: str, arguments: Sequence[str]) -> Options:
    """For a command that takes the options of a run."""
    return parse(parser(prog, "").parse_args(arguments))


class _Refusing(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(message)


def parser(prog: str, description: str, exits: bool = True) -> argparse.ArgumentParser:
    """One that `exits` does so as argparse does, with 2. The other raises `UserError`."""
    made = (argparse.ArgumentParser if exits else _Refusing)(prog=prog, description=description, allow_abbrev=False)
    declare(made.add_argument)
    return made


def declare(add_argument: Callable[..., object]) -> None:
    """To argparse, or to pytest."""
    for name, flag in FLAGS.items():
        add_argument(flag.name, help=_help(name), **flag.for_argparse())


def borrowed(name: str, default: str = "") -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """One of the lists of a run, as an option of a command that makes no run. No pyproject.toml bears on it."""
    flag = FLAGS[name]
    return click.option(
        flag.name,
        name,
        multiple=True,
        metavar=flag.for_argparse()["metavar"],
        help=_help(name, default),
        callback=lambda _context, _option, given: flag.read(given),
    )


def default_in_words(name: str) -> str:
    flag, value = FLAGS[name], getattr(_DEFAULT, name)
    return flag.default_in_words or ("" if value in (None, ()) else flag.text(value))


def _help(name: str, default: str = "") -> str:
    default = default or default_in_words(name)
    return FLAGS[name].help + (f" ({default})" if default else "")


def command_line(options: Options) -> list[str]:
    """The command that tests the same things again."""
    words = ["opconform", "run"]
    for flag, value, is_default in _values(options):
        if flag.recorded == "always" or (flag.recorded == "unless-default" and not is_default):
            words += flag.words(value)
    return words


def rerun_flags(options: Options, is_saved: bool) -> list[str]:
    """What `opconform repro` needs, beside the backend, to make and judge one case of the run."""
    needed = (flag.words(value) for flag, value, is_default in _values(options) if flag.in_rerun and not is_default)
    folder = FLAGS["found_dir"].words(options.saved_cases) if is_saved else []
    return [*chain.from_iterable(needed), *folder]


def _values(options: Options) -> Iterator[tuple[Flag, Any, bool]]:
    for name, flag in FLAGS.items():
        yield flag, getattr(options, name), getattr(options, name) == getattr(_DEFAULT, name)
