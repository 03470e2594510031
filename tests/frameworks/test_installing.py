"""Installed from a wheel or from git, opconform works in an empty folder."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[2]


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def repository(tmp_path):
    """The working tree as a repository of its own, so that no build touches the checkout."""
    copy = tmp_path / "repository"
    for name in run("git", "ls-files", "-zco", "--exclude-standard", cwd=CHECKOUT).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    run("git", "init", "-q", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=test", "-c", "user.email=test@localhost", "commit", "-qm", "all", cwd=copy)
    return copy


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_a_run_in_an_empty_folder(tmp_path, repository, source):
    if source == "wheel":
        run(
            sys.executable, "-m", "build", "--outdir", tmp_path / "dist", repository
        )  # the wheel is made from the sdist
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    else:
        requirement = f"git+{repository.as_uri()}"
    environment, empty = tmp_path / "venv", tmp_path / "empty"
    venv.create(environment)
    run(sys.executable, "-m", "pip", "--python", environment / "bin" / "python", "install", "--no-deps", requirement)
    shutil.rmtree(repository)
    # The dependencies are lent to it. A folder that is added in this way does not bring its editable installs along.
    lent = [path for path in sys.path if path.endswith("site-packages")]
    (next(environment.glob("lib/*/site-packages")) / "lent.pth").write_text(os.linesep.join(lent))
    empty.mkdir()

    where = run(environment / "bin" / "python", "-c", "import opconform.specs as s; print(s.__file__)", cwd=empty)
    assert where.startswith(str(environment))
    run(environment / "bin" / "opconform", "run", "--framework=torch", "--op=pad,exp", "--level=smoke", cwd=empty)
    assert "pad" in (empty / "reports" / "latest" / "index.html").read_text()
    assert [
        path.name for path in environment.glob("lib/*/site-packages/*") if path.is_dir() and "." not in path.name
    ] == ["opconform"]
