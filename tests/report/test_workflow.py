"""The nightly workflow's own shell steps, run against a local repository."""

import os
import subprocess
import sys
from pathlib import Path

from ruamel.yaml import YAML

WORKFLOW = YAML(typ="safe").load(Path(__file__).parents[2] / ".github/workflows/nightly.yml")


def test_history_survives_between_nights_and_a_night_with_no_results_is_published(results, tmp_path, monkeypatch):
    # Under a git hook, these would point the steps at the real repository.
    for name in [name for name in os.environ if name.startswith("GIT_")]:
        monkeypatch.delenv(name)
    job = WORKFLOW["jobs"]["merge"]

    def night(name, date):
        checkout = tmp_path / name
        env = os.environ | job["env"] | {"RUNNER_TEMP": str(checkout), "GITHUB_STEP_SUMMARY": "summary.md"}
        env["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{env['PATH']}"
        steps = [step["run"] for step in job["steps"] if "name" in step]
        checkout.mkdir(exist_ok=True)
        for script in ["git init -q && git remote add origin ../origin.git", *steps]:
            script = f"date() {{ echo {date}; }}\n{script}"
            subprocess.run(["bash", "-eo", "pipefail", "-c", script], cwd=checkout, env=env, check=True)
        return (checkout / "summary.md").read_text()

    def history(*command):
        return subprocess.check_output(["git", "-C", "origin.git", *command, job["env"]["HISTORY"]], text=True).split()

    subprocess.run(["git", "init", "-q", "--bare", "origin.git"], check=True)
    results.write("first/tonight/pinned", [results.cell()], day=1)
    assert "The first run" in night("first", "2024-03-01T0700Z")
    assert "stopped running" in night("second", "2024-03-02T0700Z")
    results.write("third/tonight/pinned", [results.cell("add", "fail")], day=3)
    assert "pass → fail" in night("third", "2024-03-03T0700Z")
    assert history("ls-tree", "--name-only") == [f"2024-03-0{day}T0700Z" for day in (1, 2, 3)]
    assert history("rev-list", "--count") == ["1"]
