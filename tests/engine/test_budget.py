from itertools import groupby

from opconform.results.records import OUT_OF_TIME
from opconform.run.budget import most_telling_first
from opconform.run.options import Options
from opconform.run.plan import able_backend, plan, select
from opconform.spec.catalog import Catalog

STALLING = ["run", "--framework=stalling:Stalling", "--op=add,exp", "--check=values", "--dtype=float16,float32,float64"]


def test_every_op_gets_a_cell_before_any_gets_another_and_the_families_take_turns():
    options = Options(ops=("abs", "exp", "sum", "mean", "bitwise_and"))
    subjects = select(options, Catalog())
    usual = list(plan(options, subjects, [able_backend(subjects)]))
    ordered = most_telling_first(usual)
    assert sorted(cell.id for cell in ordered) == sorted(cell.id for cell in usual)
    assert {cell.subject.op for cell in ordered[:5]} == {cell.subject.op for cell in ordered[5:10]} == {*options.ops}
    assert len(list(groupby(cell.subject.family for cell in ordered[:5]))) == 5
    assert [cell.key[1:3] for cell in ordered if cell.subject.op == "exp"][:5] == [
        ("values", "float64"),
        ("values", "float32"),
        ("values", "bfloat16"),
        ("gradients", "float32"),
        ("gradients", "bfloat16"),
    ]


def test_a_run_gives_up_the_call_under_way_says_what_it_left_out_and_can_be_resumed(opconform):
    (stall := opconform.folder / "stall").touch()
    ran = opconform(*STALLING, "--budget=0.3")
    assert (ran.status, ran.column.end.status, ran.findings) == (0, "complete", [])
    verdicts = {(cell.op, cell.dtype): (cell.verdict, cell.note) for cell in ran.cells}
    assert verdicts["add", "float64"] == verdicts["exp", "float64"] == ("pass", "")
    assert verdicts["exp", "float32"] == verdicts["add", "float16"] == ("not-run", OUT_OF_TIME)
    said = "--budget left out 3 of 6 cells, which --resume would run: 3 of 6 in values"
    assert "PASSED" in ran.output and said in ran.output and said in (ran.folder / "index.html").read_text()

    stall.unlink()
    ran = opconform(*STALLING, "--budget=60", "--resume")
    assert (ran.status, {cell.verdict for cell in ran.cells}) == (0, {"pass"})
    assert "reused 3 cells" in ran.output and "--budget left out" not in ran.output


def test_a_budget_that_fits_nothing_is_no_pass(opconform):
    ran = opconform(*STALLING, "--budget=0.0001", "-n", "2")
    assert (ran.status, {cell.verdict for cell in ran.cells}) == (5, {"not-run"})
    assert "NO VERDICT" in ran.output and "all of 2 ops (add, exp)" in ran.output


def test_a_cell_records_the_elements_of_its_largest_inputs(results, tmp_path):
    (tmp_path / "more.yaml").write_text(
        """
        op: add
        cases:
          second-is-larger: {args: {x: {shape: [3]}, y: {shape: [5, 3]}}}
          nothing: {args: {x: {shape: [0, 7]}, y: {shape: [0, 7]}}}
          one: {args: {x: {shape: []}, y: {shape: []}}}
        """
    )
    flags = "--op=add --check=values --dtype=float32 --level=smoke"
    (before,), (after,) = results("toy:Right", flags), results("toy:Right", f"{flags} --specs=more.yaml")
    assert (after.cases - before.cases, after.elements - before.elements) == (3, 16)
