"""What a square of the matrix says of its cells."""

from opconform.report.status import STATUSES
from opconform.results.records import Selection


def test_a_pass_says_what_the_other_cells_are(results, opconform):
    cell = results.cell
    others = [cell("add", "unsupported", dtype="int8"), cell("add", "unjudged", dtype="bool")]
    results.write("run", [cell("add"), cell("add", check="forms"), *others])
    assert "| add | ✓ pass 2 (1 unsupported, 1 not judged) |" in opconform("report", "run", "--format=markdown")


def test_a_form_that_works_does_not_make_an_op_without_a_kernel_pass(results, opconform):
    results.write("run", [results.cell("add", "unsupported"), results.cell("add", check="forms")])
    assert "| add | – unsupported 1 (1 pass) |" in opconform("report", "run", "--format=markdown")


def test_each_known_failure_has_a_symbol_of_its_own():
    symbols = [status.symbol for status in STATUSES if "flaky" not in status.label]
    assert len(set(symbols)) == len(symbols)


def test_an_op_to_which_no_check_applies_is_told_from_one_that_was_left_out(results, opconform):
    cell = results.cell
    results.write("run", [cell("add"), cell("exp")], run_id="both")
    results.write("run", [cell("add")], run_id="both", framework="jax")
    results.write("run", [cell("add")], framework="paddle")
    results.write("run", [cell("add")], framework="tensorflow", selection=Selection(catalogue=2, inapplicable=["exp"]))
    line = "| exp | ∅ does not apply | ○ not run | ∅ does not apply | ✓ pass 1/1 |"
    assert line in opconform("report", "run", "--format=markdown")
