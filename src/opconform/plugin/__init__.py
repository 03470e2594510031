"""The pytest plugin. It stays out of the way unless the suites are among what pytest was asked to run."""

import pickle
import tempfile
from pathlib import Path

import pytest

from opconform.errors import UserError
from opconform.plugin.controller import Controller
from opconform.plugin.handover import Handover
from opconform.plugin.items import Items
from opconform.run import options
from opconform.run.session import Session
from opconform.spec.files import stock_folder


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("opconform", "operator conformance")
    for flag, settings in options.FLAGS.items():
        group.addoption(flag, **settings)


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session: pytest.Session) -> None:
    config = session.config
    handed_over = getattr(config, "workerinput", {}).get("opconform")
    if not handed_over and not _runs_suites(config):
        return
    try:
        if handed_over:  # an xdist worker runs cells, and leaves files and the terminal to the controller
            handover: Handover = pickle.loads(handed_over)
            scratch = tempfile.TemporaryDirectory(prefix="opconform-")
            config.add_cleanup(scratch.cleanup)
            run, skipped = handover.session(Path(scratch.name)), handover.skipped
            config.add_cleanup(run.close)
        else:
            run = Session(options.parse(config.option))
            config.add_cleanup(run.close)
            controller = Controller(config, run)
            skipped = controller.skipped
            config.pluginmanager.register(controller)
    except (UserError, OSError) as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(Items(run, skipped))


def _runs_suites(config: pytest.Config) -> bool:
    paths = [(config.invocation_params.dir / arg.partition("::")[0]).resolve() for arg in config.args]
    folders = {stock_folder("suites").resolve(), config.rootpath / "suites"}
    return any(path.is_relative_to(folder) or folder.is_relative_to(path) for path in paths for folder in folders)
