"""The cases that the stock known bugs keep."""

from pathlib import Path

import pytest

from opconform import yamlfile
from opconform.cases import whole
from opconform.spec.catalog import Catalog
from opconform.vendor.keeping import read_kept

FILES = sorted((Path(__file__).parents[2] / "adapters").glob("*/known/kept.json"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.parts[-3])
def test_each_is_a_call_of_its_op_and_belongs_to_a_bug(file):
    """After an entry is renamed or deleted, do the same to its lines in kept.json."""
    paths = [*file.parent.glob("*.yaml"), *file.parent.parent.glob("known.yaml")]
    entries = {name: entry for path in paths for name, entry in (yamlfile.read(path).get("entries") or {}).items()}
    kept, catalog = read_kept(file), Catalog()
    assert [bug for bug in kept if entries.get(bug, {}).get("kind") != "bug"] == []
    for case in (case for cases in kept.values() for case in cases if case.call):
        assert whole.read(case.call, catalog[case.key[0]]).name == case.name


def test_paddles_max_shows_its_wrong_gradient_at_the_smoke_level_and_with_another_seed(results):
    (cell,) = results(
        "opconform.adapters.paddle:PaddleAdapter", "--op=max --check=gradients --dtype=float32 --level=smoke --seed=3"
    )
    assert (cell.verdict, cell.replays) == ("fail", {"max-gradient-garbage-from-rank-5": "present"})
    assert not cell.new_findings
