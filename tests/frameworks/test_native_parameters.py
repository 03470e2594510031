"""Each parameter of each function that a stock binding calls is given by a case, or explained."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from opconform.registry import STOCK

TOOL = Path(__file__).parents[2] / "tools" / "native_parameters.py"
tool = runpy.run_path(str(TOOL))


@pytest.mark.parametrize("framework", STOCK)
def test_the_list_has_every_parameter(framework):
    ran = subprocess.run([sys.executable, TOOL, framework], capture_output=True, text=True, check=False)
    assert (ran.stdout, ran.returncode) == ("", 0), ran.stderr


@pytest.mark.parametrize(
    ("entry", "complaint"),
    [
        ({"given": "text prefix", "predicate": "not covered yet: it picks lines"}, None),
        ({"given": "text prefix"}, "textwrap.indent: predicate is not listed"),
        ({"given": "text prefix predicate"}, "textwrap.indent: no binding gives predicate"),
        ({"given": "text prefix width", "predicate": "no effect: x"}, "textwrap.indent: it has no width"),
        ({"given": "text prefix", "predicate": "rarely used"}, "textwrap.indent: the note on predicate must start"),
        (None, "textwrap.indent is not listed: text prefix predicate"),
    ],
)
def test_a_wrong_list_is_refused(entry, complaint):
    listed = {"everywhere": {}, "helpers": [], "functions": {"textwrap.indent": entry} if entry else {}}
    found = list(tool["complaints"](listed, {"textwrap.indent": [tool["Use"](2)]}))
    assert [line[: len(complaint or "")] for line in found] == ([complaint] if complaint else [])
