"""The standard sweep shows these bugs of the pinned versions. `test_program_oracle.py` has their right values."""

import re
from contextlib import closing
from dataclasses import replace

import pytest

from opconform.judge.problem import Problem
from opconform.known.matching import divide
from opconform.run import options
from opconform.run.session import Session

BUGS = {
    "torch": [
        ("memory/values/float32/compiled", "copied_then_written-whole.add.source.source-0", "value"),
        ("shapes/values/int8/compiled", "product-1135-0", "dtype"),
    ],
    "paddle": [("pairs/values/int32/graph", "chain-subtract.scatter_add-0", "value")],
    "tensorflow": [("reuse/hessian/float32/eager", "reused-add.multiply-0-forward-over-forward", "gradient")],
}


def programs_on(framework):
    flags = [f"--framework={framework}", "--op=programs", "--mode=eager,graph,compiled"]
    return closing(Session(options.from_arguments("run", flags)))


def swept(session, key, name):
    cell = next(cell for cell in session.plan if "/".join(cell.key) == f"programs-{key}")
    assert any(name.startswith(goal.name) for goal in cell.check.goals(cell))
    (case,) = cell.check.cases(replace(cell, only=name))
    return cell, case


@pytest.mark.parametrize("framework", BUGS)
def test_a_swept_program_shows_each_bug(framework):
    with programs_on(framework) as session:
        for key, name, symptom in BUGS[framework]:
            cell, case = swept(session, key, name)
            problem, *_ = session.cell_run(cell).examine(cell.check, case).problems
            assert problem.symptom == symptom
            # The product's dtype is wrong without a second op, so its entry is `matmul`'s.
            assert all(rule for rule, _ in divide(problem, case, cell.knowledge.rules)) == (symptom != "dtype")


def test_the_sweep_has_the_program_that_overruns_a_buffer_of_xla_and_an_entry_for_its_crash():
    """Whether the overrun ends in a crash depends on the processor."""
    with programs_on("jax") as session:
        cell, case = swept(session, "shapes/values/float32/compiled", "fused_reduction-rank7.multiply.sum.3-0")
        problems = session.cell_run(cell).examine(cell.check, case).problems or [Problem("crash", "SIGSEGV")]
        covering = {
            rule and rule.name for problem in problems for rule, _ in divide(problem, case, cell.knowledge.rules)
        }
        assert covering == {"fused-sum-of-products-crashes-from-rank-7"}


def test_a_program_that_spoils_later_calls_is_not_laid_to_one_of_its_steps(opconform):
    """After u * u * u, a lone product is wrong too, and TensorFlow has an entry for what earlier calls leave behind."""
    ran = opconform("run", "--framework=tensorflow", "--op=programs-reuse", "--check=hessian", "--level=smoke")
    assert [finding.known for finding in ran.findings] == ["nested-forward-mode-loses-a-reused-operand"]


def test_a_step_that_is_written_out_leaves_the_inputs_of_its_program_alone(opconform, run_script):
    """The binding of paged attention has several tensors named x, and the step after it reads the input x5."""
    case = "programs-classes/jvp/float32/eager/chain-paged_attention.diff-0"
    assert opconform("repro", case, "--framework=paddle", "--emit=bug.py").status == 1
    script = run_script()
    assert "empty GradSlotMeta" in script.stderr
    assert not re.search(r"^ +x[0-5] = ", (opconform.folder / "bug.py").read_text(), re.MULTILINE)
