"""The standard sweep shows these bugs of the pinned versions. `test_program_oracle.py` has their right values."""

from contextlib import closing
from dataclasses import replace

import pytest

from opconform.known.matching import divide
from opconform.run import options
from opconform.run.session import Session

BUGS = {
    "torch": [
        ("memory/values/float32/compiled", "copied_then_written-whole.add.source.source-0", "value"),
        ("shapes/values/int8/compiled", "product-1135-0", "dtype"),
    ],
    "tensorflow": [("reuse/hessian/float32/eager", "reused-add.multiply-0-forward-over-forward", "gradient")],
    "jax": [("shapes/values/float32/compiled", "fused_reduction-rank7.multiply.sum.3-0", "crash")],
}


@pytest.mark.parametrize("framework", BUGS)
def test_a_swept_program_shows_each_bug(framework):
    flags = [f"--framework={framework}", "--op=programs", "--mode=eager,compiled"]
    with closing(Session(options.from_arguments("run", flags))) as session:
        for key, name, symptom in BUGS[framework]:
            cell = next(cell for cell in session.plan if "/".join(cell.key) == f"programs-{key}")
            assert any(name.startswith(goal.name) for goal in cell.check.goals(cell))
            (case,) = cell.check.cases(replace(cell, only=name))
            problem, *_ = session.cell_run(cell).examine(cell.check, case).problems
            assert problem.symptom == symptom
            # The product's dtype is wrong without a second op, so its entry is `matmul`'s.
            assert all(rule for rule, _ in divide(problem, case, cell.knowledge.rules)) == (symptom != "dtype")
