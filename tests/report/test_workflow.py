"""The nightly workflow's own shell steps, run against a local repository."""

import html
import os
import re
import shutil
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from ruamel.yaml import YAML

ROOT = Path(__file__).parents[2]
WORKFLOW, CI = (YAML(typ="safe").load(ROOT / f".github/workflows/{name}.yml") for name in ("nightly", "ci"))
MERGE = WORKFLOW["jobs"]["merge"]


def shell(script, folder, check=True, **variables):
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"} | variables
    return subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=folder, env=env, check=check).returncode


def step(job, name):
    return next(step["run"] for step in WORKFLOW["jobs"][job]["steps"] if step.get("name", "").startswith(name))


def history(*command):
    return subprocess.check_output(["git", "-C", "origin.git", *command, MERGE["env"]["HISTORY"]], text=True).split()


@pytest.fixture
def night(results, tmp_path, monkeypatch):
    """Runs the merge job in a checkout, and gives its summary."""
    # Under a git hook, these would point the steps at the real repository.
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    subprocess.run(["git", "init", "-q", "--bare", "origin.git"], check=True)

    def night(name, date, keep=90):
        checkout = tmp_path / name
        checkout.mkdir(exist_ok=True)
        steps = [step["run"].replace("--keep 90", f"--keep {keep}") for step in MERGE["steps"] if "name" in step]
        for script in ["git init -q && git remote add origin ../origin.git", *steps]:
            script = f"date() {{ echo {date}; }}\n{script}"
            shell(script, checkout, RUNNER_TEMP=str(checkout), GITHUB_STEP_SUMMARY="summary.md", **MERGE["env"])
        return (checkout / "summary.md").read_text()

    return night


def test_history_survives_between_nights_and_a_night_with_no_results_is_published(results, night):
    results.write("first/tonight/pinned", [results.cell()], day=1)
    assert "The first run" in night("first", "2024-03-01T0700Z")
    assert "stopped running" in night("second", "2024-03-02T0700Z")
    results.write("third/tonight/pinned", [results.cell("add", "fail")], day=3)
    assert "pass → fail" in night("third", "2024-03-03T0700Z")
    assert history("ls-tree", "--name-only") == [f"2024-03-0{day}T0700Z" for day in (1, 2, 3)]
    assert history("rev-list", "--count") == ["1"]
    results.write("fourth/tonight/pinned", [results.cell()], day=4)
    night("fourth", "2024-03-04T0700Z", keep=2)
    assert history("ls-tree", "--name-only") == [f"2024-03-0{day}T0700Z" for day in (3, 4)]


def test_a_clone_fetches_no_history_and_one_that_was_on_a_branch_moves(results, night):
    results.write("first/tonight/pinned", [results.cell()], day=1)
    night("first", "2024-03-01T0700Z")
    ref = MERGE["env"]["HISTORY"]
    shell(f"git update-ref refs/heads/nightly-history {ref} && git update-ref -d {ref}", "origin.git")
    results.write("second/tonight/pinned", [results.cell("add", "fail")], day=2)
    assert "pass → fail" in night("second", "2024-03-02T0700Z")
    assert history("ls-tree", "--name-only") == ["2024-03-01T0700Z", "2024-03-02T0700Z"]
    shell("git clone -q --no-local origin.git clone", ".")
    assert not subprocess.check_output(["git", "-C", "clone", "cat-file", "--batch-all-objects", "--batch-check"])


def test_the_dashboards_command_for_a_found_case_works_on_another_machine(night, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT / "tests" / "backends"))
    Path("job").mkdir()
    script = step("cpu", "Run").strip() + " --op=add --dtype=float32 --check=values --level=standard --examples=1000"
    assert shell(script, "job", check=False, FRAMEWORK="toy:WrongOnRareShapes", TRACK="pinned", SHARD="1/1") == 1
    shutil.move("job/results", "merge/tonight")
    night("merge", "2024-03-01T0700Z")
    assert any("/found/add/" in name for name in history("ls-tree", "-r", "--name-only"))

    page = Path("merge/site/ops/add.html").read_text()
    command = html.unescape(re.search("<code>(opconform repro [^<]*found-[^<]*)</code>", page)[1])
    link, place = re.search('href="([^"]*)" download>this case</a> from <code>(.*?)</code>', page).groups()
    Path("reader", place).parent.mkdir(parents=True)
    assert shell(command, "reader", check=False) == 4
    shutil.copy(Path("merge/site/ops", link), Path("reader", place))
    assert shell(command, "reader", check=False) == 1


def test_the_cuda_job_finds_a_build_in_a_virtual_environment_and_leaves_it_unchanged(tmp_path):
    builds = tmp_path / "GPU builds"
    venv.create(builds)
    site = next(builds.glob("lib/*/site-packages"))
    (site / "gpu_build.py").touch()
    (tmp_path / "source").mkdir()
    (tmp_path / "source" / "editable_build.py").touch()
    (site / "editable.pth").write_text(str(tmp_path / "source"))
    before = set(builds.rglob("*"))
    job = WORKFLOW["jobs"]["cuda"]
    cache = job["env"]["PYTHONPYCACHEPREFIX"].replace("${{ github.workspace }}", str(tmp_path))
    script = step("cuda", "Borrow") + ".venv/bin/python -c 'import gpu_build, editable_build'"
    shell(script, tmp_path, BUILDS_PYTHON=str(builds / "bin" / "python"), PYTHONPYCACHEPREFIX=cache)
    assert set(builds.rglob("*")) == before


@pytest.mark.parametrize("name", ["cpu", "cuda"])
def test_the_shards_of_a_job_cover_the_run_and_each_uploads_its_own(name):
    job = WORKFLOW["jobs"][name]
    count = int(job["env"]["SHARD"].rpartition("/")[2])
    assert job["strategy"]["matrix"]["shard"] == list(range(1, count + 1))
    assert '--shard="$SHARD"' in step(name, "Run")
    assert "matrix.shard" in job["steps"][-1]["with"]["name"]
    assert job["steps"][-1]["with"]["path"].split() == ["results", "!results/**/index.html"]


def test_hosted_jobs_take_torchs_cpu_build_before_anything_else():
    for job in (CI["jobs"]["test"], WORKFLOW["jobs"]["cpu"]):
        first = next(step["run"] for step in job["steps"] if re.search(r"pip install|\.ci/run", step.get("run", "")))
        assert re.search("pip install torch .*--index-url https://download.pytorch.org/whl/cpu", first)


def test_only_the_extra_that_says_so_installs_tensorflows_cpu_build():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    wanted = {name: [Requirement(line) for line in lines] for name, lines in extras.items()}
    brings_it = [name for name in wanted if any("tensorflow-cpu" in (r.name, *r.extras) for r in wanted[name])]
    assert brings_it == ["tensorflow-cpu"]
