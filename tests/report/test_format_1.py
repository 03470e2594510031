"""Real result files of format 1, which every later version must read. Never regenerate them."""

import json
from collections import Counter
from pathlib import Path

from opconform.results.reader import read_file

OLD, NEW = (Path(__file__).parents[1] / f"fixtures/results-v1/paddle-{v}.jsonl" for v in ("3.0.0", "3.3.1"))


def test_the_records_are_read():
    column = read_file(NEW)
    assert (column.title, column.run.version, column.end.status) == ("paddle on cpu", "3.3.1", "complete")
    verdicts = Counter(cell.verdict for cell in column.cells.values())
    assert verdicts == {"pass": 8, "differs": 1, "fail": 1, "unsupported": 6}
    assert column.run.ops["tt_pad"].composed
    (finding,) = column.cells["exp", "values", "float16", "eager"].findings
    assert (finding.symptom, column.run.known[finding.known].kind) == ("value", "bug")


def test_they_are_reported(opconform):
    assert "90% (9 of 10)" in opconform("report", NEW, "--format=markdown")
    assert "expected 0.0 (x=-53.62" in opconform("report", NEW, "--format=findings")
    assert "expected 0.0 (x=-53.62" in opconform("report", NEW, "--out=-")


def test_they_are_compared(opconform):
    (column,) = json.loads(opconform("diff", OLD, NEW, "--format=json", status=1))["columns"]
    assert column["environment"] == {"paddle": {"old": "3.0.0", "new": "3.3.1"}}
    assert Counter((change["op"], change["kind"]) for change in column["changes"]) == {
        ("exp", "regression"): 1,
        ("tt_pad", "fix"): 3,
        ("zeropad2d", "fix"): 1,
        ("zeropad2d", "lost-coverage"): 2,
    }
