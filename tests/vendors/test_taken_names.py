"""A private spec may have the name of a stock op, which a later release may well add."""

import zipfile

import pytest

from opconform.cases.networks import calls_of
from opconform.errors import UserError
from opconform.known import model as known
from opconform.results.reader import read_columns
from opconform.spec.catalog import Catalog
from opconform.spec.files import stock_folder

SPEC = """
op: geglu
summary: A secret of one argument.
reference: unary.sqrt
args: {x: {kind: tensor}}
dtypes: {supported: float32}
accuracy: ulp
elementwise: true
cases: {squares: {args: {x: [4, 9]}, expect: {values: [2, 3]}}}
"""
ADAPTER = """
import torch
from opconform import native
from opconform.adapters.torch import TorchAdapter

class Own(TorchAdapter):
    ops = {**TorchAdapter.ops, "geglu": native(torch.sqrt)}
"""


@pytest.fixture
def specs(folder):
    (folder / "specs").mkdir()
    (folder / "specs" / "geglu.yaml").write_text(SPEC)
    return folder / "specs"


def test_it_replaces_the_stock_spec_and_gets_none_of_its_networks(specs):
    catalog = Catalog([specs])
    assert (list(catalog["geglu"].model.args), catalog.replaced) == (["x"], {"geglu"})
    assert calls_of(Catalog()["geglu"])
    assert not calls_of(catalog["geglu"])


def test_two_private_specs_of_one_name_are_refused(specs):
    (specs / "twin.yaml").write_text(SPEC)
    with pytest.raises(UserError, match="already defined"):
        Catalog([specs])


def test_only_the_stock_entries_that_name_it_are_left_out(folder):
    own = folder / "known.yaml"
    own.write_text("entries: {own: {kind: bug, reason: r, source: s, ops: geglu, symptom: value, got: nan}}")
    files = {stock_folder("adapters") / "torch/known/derivatives.yaml": True, own: False}

    def about(op, replaced):
        rules = known.load(files, ["torch"], "cpu", "2.13.0", replaced).rules
        return {rule.name for rule in rules if op in rule.match.ops}

    assert about("geglu", ()) > about("geglu", {"geglu"}) == {"own"}
    assert about("gelu", ()) == about("gelu", {"geglu"})


def test_only_a_binding_of_its_own_is_called_and_a_bundle_hides_it_where_none_was(shell, cli, folder, specs):
    (folder / "own.py").write_text(ADAPTER)
    ran = shell(
        "run", "--framework=torch,own:Own", "--specs=specs", "--op=geglu,relu", "--check=values", "--level=smoke"
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    reports = folder / "reports" / "latest"
    verdicts = {
        it.run.framework: it.cells["geglu", "values", "float32", "eager"].verdict for it in read_columns([reports])
    }
    assert verdicts == {"own:Own": "pass", "torch": "unsupported"}
    assert cli("list", "--specs=specs", "--op=geglu").output.splitlines()[1].split() == ["geglu", "specs", *"----"]

    for path in reports.glob("own*.jsonl"):
        path.unlink()
    assert cli("bundle", reports, "--out=bundle.zip").exit_code == 0
    with zipfile.ZipFile(folder / "bundle.zip") as bundle:
        assert not any(b"A secret" in bundle.read(name) for name in bundle.namelist())
