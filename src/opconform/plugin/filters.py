"""What pytest adds to a run's options: its own ways to leave cells out, and its own places for defaults."""

import os
import shlex
from collections.abc import Iterator
from pathlib import Path

import pytest

from opconform.run.defaults import describe
from opconform.run.options import FLAGS, Options, command_line
from opconform.spec.files import stock_folder

_FILTERS = ("-k", "-m", "--lf", "--last-failed", "--sw", "--stepwise", "--deselect", "--ignore", "--ignore-glob")
_PATH_FILTERS = ("deselect", "ignore", "ignore_glob")  # as `config.option` names them
_WITH_PATHS = {"--ignore", "--ignore-glob", "--deselect", *(flag.name for flag in FLAGS.values() if flag.is_path)}
_BEARING = {*_FILTERS, *(flag.name for flag in FLAGS.values())}


def filters(config: pytest.Config) -> list[str]:
    """The arguments by which pytest may leave cells out, wherever they were given."""
    given = vars(config.option)
    words = [
        word for flag, name in (("-k", "keyword"), ("-m", "markexpr")) if given[name] for word in (flag, given[name])
    ]
    words += [flag for flag, name in (("--lf", "lf"), ("--sw", "stepwise")) if given.get(name)]
    for name in _PATH_FILTERS:
        words += [f"--{name.replace('_', '-')}={_portable(path, config)}" for path in given[name] or ()]
    return words + _parts_of_suites(config)


def recorded_command(config: pytest.Config, options: Options) -> str:
    words = [*command_line(options), *filters(config)]
    # Paths in a checkout mean nothing to `opconform run`.
    names_paths = _parts_of_suites(config) or any(vars(config.option)[name] for name in _PATH_FILTERS)
    return shlex.join(["pytest", *words[2:]] if names_paths and config.rootpath != stock_folder("suites") else words)


def defaults(config: pytest.Config, options: Options) -> list[str]:
    """Each place but the command line that gave options, with those that bear on the run."""
    places = {"PYTEST_ADDOPTS": shlex.split(os.environ.get("PYTEST_ADDOPTS", ""))}
    if config.inipath:
        places[f"addopts in {os.path.relpath(config.inipath)}"] = config.getini("addopts")
    found = {place: list(_bearing(words, config)) for place, words in places.items()}
    return [*options.defaults, *(describe(place, words) for place, words in found.items() if words)]


def _bearing(words: list[str], config: pytest.Config) -> Iterator[str]:
    for word, following in zip(words, [*words[1:], "-"], strict=False):
        flag = word.partition("=")[0] if word.startswith("--") else word[:2]
        if flag in _WITH_PATHS:
            yield flag
        elif flag in _BEARING:
            has_value = word == flag and not following.startswith("-")
            yield shlex.join([word, _portable(following, config)] if has_value else [word])
        elif word in config.args:
            yield _portable(word, config)


def _parts_of_suites(config: pytest.Config) -> list[str]:
    """The files and node ids that were named, unless the whole of the suites was too."""
    folders = {stock_folder("suites").resolve(), config.rootpath / "suites"}
    paths = {arg: (config.invocation_params.dir / arg.partition("::")[0]).resolve() for arg in config.args}
    if any(folder.is_relative_to(path) for folder in folders for path in paths.values()):
        return []
    return [_portable(arg, config) for arg, path in paths.items() if any(map(path.is_relative_to, folders))]


def _portable(argument: str, config: pytest.Config) -> str:
    """With no absolute path, since result files go to other people."""
    path, colons, rest = argument.partition("::")
    if not Path(path).is_absolute():
        return argument
    is_inside = Path(path).is_relative_to(config.rootpath)
    return (os.path.relpath(path, config.rootpath) if is_inside else Path(path).name) + colons + rest
