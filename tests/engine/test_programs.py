"""Programs, run on backends whose compilers rewrite rightly and wrongly."""

from pathlib import Path

import pytest

from opconform.errors import UserError
from opconform.run import options
from opconform.run.plan import select
from opconform.spec.catalog import Catalog

PAIRS = "--op=programs-pairs --check=values --dtype=float32 --mode=graph"
ENTRY = "entries:\n  it: {{kind: bug, reason: r, source: s, symptom: value, {}}}\n"


@pytest.mark.parametrize(
    ("flags", "has_programs"),
    [
        ("", False),
        ("--op=p*", False),
        ("--level=nightly --op=add", False),
        ("--level=nightly", True),
        ("--op=programs", True),
    ],
)
def test_they_run_at_the_nightly_level_and_when_they_are_named(flags, has_programs):
    chosen = options.from_arguments("run", flags.split())
    assert any(subject.family == "programs" for subject in select(chosen, Catalog())) == has_programs


def test_a_right_backend_passes_and_reaches_every_pair_of_its_ops_in_few_compilations(results):
    cells = results("composing:Right", "--op=programs --check=values --dtype=float32,bfloat16 --mode=graph")
    assert [finding for cell in cells for finding in cell.findings] == []
    assert len({cell.op for cell in cells if cell.verdict == "pass"}) >= 7
    pairs = next(cell.coverage for cell in cells if cell.key[::2] == ("programs-pairs", "float32"))
    assert (pairs.goals, pairs.reached, pairs.pairs) == (64, 64, 64) and pairs.calls <= 5


def test_a_wrong_rewrite_is_shrunk_to_its_two_ops_and_named_by_them(results):
    (cell,) = results("composing:DropsTheMagnitude", PAIRS, case="chain-flip.negative.abs.exp-0")
    *_, eager, _, first, second, _, inputs = cell.findings[0].details
    assert (eager, first.strip(), second.strip()) == ("eager mode is right", "v0 = negative(x0)", "v1 = abs(v0)")
    assert "," not in inputs  # one element is left
    for pattern, known in (("negative abs", "it"), ("negative flip", None)):
        Path("known.yaml").write_text(ENTRY.format(f"ops: programs-*, steps: {pattern}"))
        (cell,) = results("composing:DropsTheMagnitude", f"{PAIRS} --seed=5 --known=known.yaml")
        assert [(each.known, each.case[-23:]) for each in cell.findings] == [(known, "chain-negative.abs-5000")]


def test_an_op_is_not_blamed_for_a_cache_that_a_program_has_spoilt(results):
    (cell,) = results("composing:SpoilsACache", "--op=programs-pairs --check=values --dtype=float32")
    told = {each.case.rpartition("/")[2]: "\n".join(each.details) for each in cell.findings}
    assert "v1 = abs(v0)" in told.pop("chain-negative.abs-0")
    assert told and all("right in a new process" in text and "wrong alone" not in text for text in told.values())


def test_a_bug_that_one_op_shows_alone_is_that_ops(results):
    (finding,) = results("composing:AbsAlone", PAIRS)[0].findings
    assert finding.cases > 10 and "eager mode is wrong too" in finding.details
    assert any(line.startswith("abs is wrong alone") for line in finding.details)
    Path("known.yaml").write_text(ENTRY.format("ops: abs, inputs: negative"))
    assert [each.known for each in results("composing:AbsAlone", f"{PAIRS} --known=known.yaml")[0].findings] == ["it"]


def test_an_error_that_does_not_come_again_is_still_traced_to_a_step_that_is_wrong_alone(results):
    (finding,) = results("composing:LeavesGarbage", PAIRS, case="chain-negative.abs-0")[0].findings
    assert "it failed once, and not again" in finding.details
    assert any(line.startswith("abs is wrong alone") for line in finding.details)


def test_a_crash_is_traced_to_its_program_and_the_rest_of_the_pack_is_judged(results):
    (cell,) = results("composing:Crashes", PAIRS)
    assert (cell.counts["pass"], cell.counts["crash"]) == (63, 1)
    assert cell.findings[0].case.endswith("/chain-flip.negative-0")


def test_programs_that_fail_only_together_are_one_case_that_runs_again(results):
    (finding,) = results("composing:ConfusesNeighbours", PAIRS)[0].findings
    name = finding.case.rpartition("/")[2]
    assert name == "chain-abs.flip-0+chain-abs.negative-0"
    assert results("composing:ConfusesNeighbours", PAIRS, case=name)[0].verdict == "fail"
    assert results("composing:ConfusesNeighbours", PAIRS, case="chain-abs.negative-0")[0].verdict == "pass"


def test_a_result_that_is_its_operand_shows_in_a_write_in_the_call_or_after_it(results):
    flags = "--op=programs-memory --dtype=float32 --mode=eager,graph"
    for when in ("inside", "later"):
        eager, graph = results("composing:ReturnsItsOperand", flags, case=f"kept-add.copy.{when}-0")
        assert (eager.verdict, graph.verdict) == ("pass", "fail")
        assert any("after the call" in line for line in graph.findings[0].details) == (when == "later")


def test_a_backend_without_views_has_no_programs_that_write(results):
    with pytest.raises(UserError, match="nothing is selected"):
        results("toy:Right", "--op=programs-memory")


def test_a_call_that_is_known_to_crash_is_in_no_program(results):
    Path("known.yaml").write_text(ENTRY.format("ops: flip, rank: [0, 6]").replace("value", "crash"))
    (cell,) = results("composing:Crashes", f"{PAIRS} --known=known.yaml")
    assert not cell.findings and (cell.coverage.reached, cell.coverage.goals) == (49, 64)
