import shutil

import pytest
from click.testing import CliRunner

from opconform.cli import main


@pytest.fixture(scope="module")
def folders_of_runs():
    return {}


@pytest.fixture
def copy_of_run(opconform, folders_of_runs, tmp_path_factory):
    """Leaves the report folder that a run would. Runs with the same arguments and environment are made once."""

    def copy(*arguments, to=opconform.report_dir, **environment):
        key = *arguments, *environment.items()
        if key not in folders_of_runs:
            folder = tmp_path_factory.mktemp("run")
            ran = opconform(*arguments, f"--report-dir={folder}", **environment)
            assert ran.status in (0, 1), ran.output
            folders_of_runs[key] = folder
        return shutil.copytree(folders_of_runs[key], opconform.folder / to)

    return copy


@pytest.fixture
def reports():
    """What `opconform report` makes of a folder, in each format."""

    def report(folder, kind):
        ran = CliRunner().invoke(main, ["report", str(folder), f"--format={kind}", "--out=-"], catch_exceptions=False)
        return ran.output

    return lambda folder: [report(folder, kind) for kind in ("html", "markdown", "findings", "csv")]
