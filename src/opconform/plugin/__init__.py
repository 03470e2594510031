"""The pytest plugin. It stays out of the way unless the suites are among what pytest was asked to run."""

import pickle
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import pytest

from opconform.console import harmless, print_in_any_encoding
from opconform.errors import UserError
from opconform.pace import set_pace
from opconform.plugin.controller import Controller
from opconform.plugin.handover import Handover
from opconform.plugin.items import Items
from opconform.report.ownership import claim
from opconform.run import options
from opconform.run.baseline import Baseline
from opconform.run.budget import deadline
from opconform.run.session import Session
from opconform.spec.files import stock_folder


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    """Someone else's tree may have a `--device` of its own, so it gets the options only if it names the suites."""
    config = pluginmanager.get_plugin("pytestconfig")
    assert isinstance(config, pytest.Config)
    words = [*map(str, config.invocation_params.args), *config.getini("testpaths")]
    if _is_checkout(config.rootpath) or _reach_suites(config, [word for word in words if not word.startswith("-")]):
        options.declare(parser.getgroup("opconform", "operator conformance").addoption)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    handed_over = getattr(config, "workerinput", {}).get("opconform")
    if not handed_over and not _runs_suites(config):
        return
    print_in_any_encoding()
    set_pace()
    try:
        if handed_over:  # an xdist worker runs cells, and leaves files and the terminal to the controller
            handover: Handover = pickle.loads(handed_over)
            scratch = tempfile.TemporaryDirectory(prefix="opconform-")
            config.add_cleanup(scratch.cleanup)
            run, skipped, baseline = handover.session(Path(scratch.name)), handover.skipped, handover.baseline
            config.add_cleanup(run.close)
        else:
            chosen = options.parse(config.option)
            chosen = replace(chosen, deadline=deadline(chosen.budget)) if chosen.budget else chosen
            claim(chosen.report_dir / "index.html", "--report-dir")
            run = Session(chosen)
            config.add_cleanup(run.close)
            baseline = Baseline.read(chosen, [backend.column for backend in run.backends])
            controller = Controller(config, run, baseline)
            skipped = controller.skipped
            config.pluginmanager.register(controller)
    except (UserError, OSError) as error:
        raise pytest.UsageError(harmless(str(error))) from None
    config.pluginmanager.register(Items(run, skipped, baseline))


def _runs_suites(config: pytest.Config) -> bool:
    return _reach_suites(config, config.args)


def _reach_suites(config: pytest.Config, arguments: Sequence[str]) -> bool:
    """Whether pytest, given these paths, collects the suites. It never enters a virtual environment by itself."""
    paths = [(config.invocation_params.dir / argument.partition("::")[0]).resolve() for argument in arguments]
    folders = [stock_folder("suites").resolve(), *[config.rootpath / "suites"] * _is_checkout(config.rootpath)]
    return "opconform.suites" in arguments or any(
        path.is_relative_to(folder)
        or (folder.is_relative_to(path) and "site-packages" not in folder.relative_to(path).parts)
        for path in paths
        for folder in folders
    )


def _is_checkout(folder: Path) -> bool:
    return (folder / "suites").is_dir() and (folder / "src" / "opconform").is_dir()
