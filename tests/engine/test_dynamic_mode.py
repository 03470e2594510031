"""The dynamic mode calls one compiled function in turn, and each call is a case that can be rerun."""

from dataclasses import replace

import numpy as np

from opconform import Adapter, Unknown
from opconform.cases.case import Scope
from opconform.cases.series import series_cases
from opconform.programs.recipe import Recipe, built
from opconform.programs.series import Opened, with_other_lengths, with_other_numbers
from opconform.spec.catalog import Catalog
from opconform.unknowns import open_shapes

FLAGS = "--mode=dynamic --dtype=float32"


def test_lengths_that_change_together_share_a_name():
    rows, columns = Unknown("n0", 2), Unknown("n1", 1)
    calls = [[(2, 3, 7), (3,)], [(5, 1, 7), (1,)], [(0, 4, 7), (4,)]]
    assert open_shapes(calls) == ((rows, columns, 7), (columns,))


def test_a_series_is_the_same_at_each_level_and_has_the_lengths_0_and_1():
    def calls(level):
        cases = series_cases(Scope(Catalog()["conv2d"], "float32", level))
        return {case.name: (case.series.shapes, case.args["x"].shape, case.args["stride"]) for case in cases}

    smoke, standard, nightly = map(calls, ("smoke", "standard", "nightly"))
    assert smoke.items() < standard.items() < nightly.items()
    assert {0, 1} <= {shape[0] for _, shape, _ in smoke.values()}


def test_a_right_compiler_passes(results):
    cells = results("specialising:Compiler", f"{FLAGS} --op=add,flip,exp")
    assert {(cell.check, cell.verdict) for cell in cells} == {("values", "pass"), ("gradients", "unsupported")}


def test_a_stale_number_is_found_and_found_again_alone(results):
    flags = f"{FLAGS} --op=add --check=values"
    (cell,) = results("specialising:KeepsItsSecondNumbers", flags)
    assert cell.counts["fail"] >= 7
    name = "scalars-for-y-call-3-y-as-scalar=4.0"
    (again,) = results("specialising:KeepsItsSecondNumbers", flags, case=name)
    assert again.counts == {"fail": 1}
    assert again.findings[0].details[-1].endswith("compiled function with y=2.0; y=3.0")


def test_lengths_that_were_equal_at_first_are_told_apart(results):
    (cell,) = results("specialising:TakesEqualLengthsForOne", f"{FLAGS} --op=exp --check=values")
    assert [finding.symptom for finding in cell.findings] == ["shape"]
    assert "/from-equal-call-" in cell.findings[0].case


def test_a_call_that_fell_back_is_no_evidence_and_no_finding(results):
    (cell,) = results("specialising:FallsBack", f"{FLAGS} --op=exp --check=values --level=smoke")
    assert (cell.counts, cell.findings) == ({"pass": 2, "inconclusive": 4}, [])


def test_an_adapter_without_the_mode_shows_it_as_unsupported(results):
    (cell,) = results("toy:WrapsErrors", f"{FLAGS} --op=exp --check=values")
    assert (cell.verdict, cell.note) == ("unsupported", "no dynamic mode")


def test_a_subclass_with_a_compiler_of_its_own_does_not_inherit_the_mode():
    stock = type("Stock", (Adapter,), {"modes": ("eager", "compiled", "dynamic"), "compile": np.add})
    assert "dynamic" in type("Device", (stock,), {}).modes
    assert "dynamic" in type("Willing", (stock,), {"compile": np.add, "modes": stock.modes}).modes
    assert type("Vendor", (stock,), {"compile": np.add}).modes == ("eager", "compiled")


def test_a_shared_number_is_one_variable_and_has_its_right_values():
    case = built(Catalog(), Recipe.named("shared-multiply.ceiling-0"), "float32")
    calls = with_other_numbers(case.of(replace(case.program, inputs={"x0": np.array([100], np.float32)})))
    assert [call.targets["v1"].rounded.item() for call in calls] == [2, 3, 4, 5]
    assert Opened.of([call.program for call in calls]).values == {"n0": [2, 3, 4, 5]}


def test_a_program_is_called_with_other_lengths_and_with_1_and_0():
    calls = with_other_lengths(built(Catalog(), Recipe.named("residual-relu-0"), "float32"))
    first, longer, _, one, empty = (call.program.inputs["x0"].shape for call in calls)
    assert (np.prod(longer) > np.prod(first), 1 in one, 0 in empty) == (True, True, True)


def test_programs_that_are_compiled_together_pass_or_fail_by_their_later_calls(results):
    flags = f"{FLAGS} --op=programs-reuse,programs-scalars --check=values"
    cells = results("specialising:Compiler", flags)
    assert [(cell.counts["pass"] > 1, cell.findings) for cell in cells] == [(True, [])] * 2
    (cell,) = results(
        "specialising:KeepsItsSecondNumbers", flags.replace("programs-reuse,", ""), "shared-add.multiply-0"
    )
    assert "in call 3" in cell.findings[0].details
