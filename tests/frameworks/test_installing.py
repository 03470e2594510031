"""Installed from a wheel or from git, opconform works in an empty folder."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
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


def test_the_wheelhouse_installs_with_no_index_and_replaces_nothing(tmp_path, repository):
    wheelhouse, stale = repository / "wheelhouse", repository / "build" / "lib" / "opconform" / "stale.py"
    for earlier in (stale, wheelhouse / "opconform-9.0-py3-none-any.whl", wheelhouse / "scipy-1.0-py3-none-any.whl"):
        earlier.parent.mkdir(parents=True, exist_ok=True)
        earlier.touch()
    run("make", "wheelhouse", f"PYTHON={sys.executable}", f"PYTHON_VERSION=3.{sys.version_info.minor}", cwd=repository)

    assert run("git", "status", "--porcelain", cwd=repository) == ""
    assert not (repository / ".venv").exists()
    wheels = list(wheelhouse.iterdir())
    assert sum(wheel.stat().st_size for wheel in wheels) < 40e6
    assert not [wheel for wheel in wheels if re.match("torch|paddle|jax|tensorflow|numpy|scipy", wheel.name)]
    (own,) = wheelhouse.glob("opconform-*")
    assert "opconform/stale.py" not in zipfile.ZipFile(own).namelist()

    # The machine has its own NumPy and SciPy, and a click that fits.
    environment = tmp_path / "venv"
    venv.create(environment)
    site = next(environment.glob("lib/*/site-packages"))
    for name in ("numpy", "scipy", "click"):
        for path in Path(sysconfig.get_path("purelib")).glob(f"{name}*"):
            (site / path.name).symlink_to(path)
    own_packages = set(site.iterdir())
    documented = re.search(r"^\$ pip (install --no-index .*)", (CHECKOUT / "docs" / "vendors.md").read_text(), re.M)
    python = environment / "bin" / "python"
    said = run(sys.executable, "-m", "pip", "--python", python, *documented[1].split(), cwd=repository)
    assert "Uninstalling" not in said
    assert {path for path in site.iterdir() if path.is_symlink()} == own_packages

    run(environment / "bin" / "opconform", "init", "acme", cwd=tmp_path)
    flags = ("--framework=opconform_acme:AcmeAdapter", "--op=exp", "--dtype=float32", "--level=smoke")
    run(environment / "bin" / "opconform", "run", *flags, cwd=tmp_path / "acme")
