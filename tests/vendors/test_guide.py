"""docs/vendors.md and docs/api.md say what is so."""

import ast
import re
import shlex
import tomllib
from pathlib import Path

import pytest

import opconform

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs" / "vendors.md").read_text()
FEW = """
op = ["relu", "reshape", "softmax", "squared_difference"]
dtype = "float32"
examples = 0
"""


def install(project, site):
    """What `pip install -e` leaves, without the package index that its build needs."""
    settings = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    (info := site / "acme-0.1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {settings['name']}\nVersion: 0.1.0\n")
    ((group, points),) = settings["entry-points"].items()
    (info / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, points.items())]))


def write(project, block):
    """A file that the block names, or bindings that are added to the adapter's, where the last of an op counts."""
    if block.startswith("# "):
        (project / block[2:].partition("\n")[0]).write_text(block)
    else:
        adapter = project / "opconform_acme" / "__init__.py"
        adapter.write_text(adapter.read_text().replace("\n}\n", f"\n{block}}}\n", 1))


def test_the_guide_leads_from_init_to_a_verified_bundle(cli, shell, folder):
    """Each command runs as it is written, and exits as its comment says. Defaults keep the runs small."""
    project, said = folder / "acme", {}
    for language, block in re.findall(r"^```(sh|python)\n(.*?)^```", GUIDE, re.DOTALL | re.MULTILINE):
        if language == "python":
            write(project, block)
        for line in re.findall(r"^opconform (.*)", block, re.MULTILINE):
            words = shlex.split(line, comments=True)
            if words[0] == "init":
                assert cli(*words).exit_code == 0
                install(project, folder / "site")
                with (project / "pyproject.toml").open("a") as settings:
                    settings.write(FEW)
                continue
            done = shell(*words, cwd=project, path=str(folder / "site"))
            assert done.returncode == line.endswith("# exits with 1"), line + done.stdout + done.stderr
            said[" ".join(words)] = done.stdout
    _, first_run, failing_run, repro, with_baseline, _, workload, diff, _, _, _, verify = said.values()
    assert re.search(r"squared_difference +✓ pass", first_run)
    assert "FAILED: 2 causes" in failing_run
    assert "expected nan" in repro
    assert re.search(r"reshape +✗", with_baseline)
    assert re.search(r"missing .*softmax", workload)
    assert re.search(r"fixed(.|\n)*relu", diff)
    assert "0 cells with new findings; 1 waiver" in verify


@pytest.mark.parametrize("name", ["Acme", "a b", "../acme", "torch", "taken"])
def test_init_refuses_a_bad_name_and_overwrites_nothing(cli, folder, name):
    (folder / "taken").mkdir()
    (folder / "taken" / "known.yaml").write_text("mine")
    assert cli("init", name).exit_code == 4
    assert [path.read_text() for path in folder.rglob("*.*")] == ["mine"]


def test_the_api_page_lists_every_public_name():
    page = (ROOT / "docs" / "api.md").read_text()
    members = [name for name in (*vars(opconform.Adapter), *opconform.Adapter.__annotations__) if name[0] != "_"]
    assert [name for name in (*opconform.__all__, *members) if not re.search(rf"`{name}[`(]", page)] == []


@pytest.mark.parametrize("path", sorted((ROOT / "examples").glob("**/*.py")), ids=lambda path: path.name)
def test_the_examples_use_the_public_api_alone(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            assert not any(alias.name.startswith("opconform.") for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level and node.module.partition(".")[0] == "opconform":
            is_stock = re.fullmatch(r"opconform\.adapters\.\w+", node.module)
            for alias in node.names:
                assert alias.name.endswith("Adapter") if is_stock else node.module == "opconform"
                assert is_stock or alias.name in opconform.__all__
