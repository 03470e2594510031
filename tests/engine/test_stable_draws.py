"""A search makes the same cases in every process, or a run would depend on its shard and on the user's own code."""

import subprocess
import sys

import pytest
from hypothesis import find, given, strategies

from opconform.cases.stable_draws import integers

SEARCHES = """
import hashlib, sys
from opconform.arguments import tensors
from opconform.cases.case import Scope
from opconform.cases.search import search
from opconform.programs.search import searched
from opconform.programs.sweep import Sweep
from opconform.spec.catalog import Catalog

if sys.argv[1] == "loaded":
    import many_numbers
catalog = Catalog()
for op in ("add", "sum", "roll", "abs"):
    cases = []
    search(Scope(catalog[op], "float32"), 40, "one", lambda case: [case], cases.append)
    print(*(hashlib.sha256(x.tobytes()).hexdigest() for case in cases for x in tensors(case.args).values()))
print(*(goal.name for goal in searched(Sweep(catalog, "float32", dict.fromkeys(catalog.paths, ()), 0, 1))))
"""


def test_the_numbers_in_a_loaded_module_change_no_search(tmp_path):
    (tmp_path / "many_numbers.py").write_text(f"NUMBERS = {list(range(100, 2000, 7))}")
    plain, loaded = (
        subprocess.check_output([sys.executable, "-Wignore", "-c", SEARCHES, word], cwd=tmp_path, text=True)
        for word in ("plain", "loaded")
    )
    assert len(plain.split()) > 200
    assert plain == loaded


@given(strategies.integers(-300, 300), strategies.integers(0, 30_000), strategies.data())
def test_a_draw_lies_in_its_range(low, span, data):
    assert low <= data.draw(integers(low, low + span)) <= low + span


@pytest.mark.parametrize("least", [5, 105, 212])
def test_a_draw_shrinks_to_the_least_that_fails(least):
    assert find(integers(5, 300), lambda n: n >= least) == least
