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


def install(project, site):
    """What `pip install -e` leaves, without the package index that its build needs."""
    settings = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    (info := site / "acme-0.1.0.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text(f"Name: {settings['name']}\nVersion: 0.1.0\n")
    ((group, points),) = settings["entry-points"].items()
    (info / "entry_points.txt").write_text("\n".join([f"[{group}]", *map(" = ".join, points.items())]))


def test_the_guide_leads_from_init_to_a_verified_bundle(cli, shell, folder):
    blocks = re.findall(r"```sh\n(.*?)```", GUIDE.replace("\\\n", ""), re.DOTALL)
    commands = [shlex.split(line)[1:] for line in "".join(blocks).splitlines() if line.startswith("opconform")]
    init, doctor, first_run, failing_run, known_add, second_run, bundle, verify = commands
    assert cli(*init).exit_code == 0
    project = folder / "acme"
    install(project, folder / "site")

    def step(*words, status=0):
        done = shell(*words, cwd=project, path=str(folder / "site"))
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    step(*doctor, "--op=exp,squared_difference")
    few = ("--dtype=float32", "--op=add,exp,matmul,squared_difference")
    assert re.search(r"squared_difference +✓ pass", step(*first_run, *few))
    adapter = project / "opconform_acme" / "__init__.py"
    binding = re.search(r'^"reshape": .*', GUIDE, re.MULTILINE)[0]
    adapter.write_text(adapter.read_text().replace("OPS = {", f"OPS = {{{binding}"))
    assert known_add[2] in step(*failing_run, "--check=errors", status=1)
    step(*known_add, "--check=errors")
    step(*second_run, "--op=reshape", "--check=errors")
    step(*bundle)
    assert "0 cells with new findings; 1 waiver" in step(*verify)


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
