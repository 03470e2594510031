"""Graph and compiled modes really trace, and the founding cases hold in them."""

from pathlib import Path

import pytest

from opconform.registry import STOCK
from opconform.results.reader import read_columns

MANY_SHAPES = Path(__file__).parents[1] / "fixtures" / "many-shapes"


@pytest.mark.parametrize("framework", STOCK)
def test_no_shape_runs_eagerly_in_another_mode(opconform, monkeypatch, framework):
    monkeypatch.setenv("TORCHINDUCTOR_VEC_ISA_OK", "1")  # spares Inductor a trial build for each vector extension
    flags = ["--op=many_shapes", f"--specs={MANY_SHAPES}", "--level=smoke", "--mode=eager,graph,compiled"]
    ran = opconform("run", f"--framework=tracing:traced_{framework}", "--check=values", *flags)
    counts = {cell.mode: cell.counts for cell in ran.cells}
    graph = {} if framework == "jax" else {"pass": 10}
    assert counts == {"eager": {"fail": 10}, "graph": graph, "compiled": {"pass": 10}}


def test_an_error_in_a_graph_leads_with_its_cause(opconform):
    flags = ["--op=inv", "--dtype=float32", "--check=values", "--level=smoke", "--mode=graph,compiled"]
    ran = opconform("run", "--framework=singular:Singular", *flags)
    assert len(ran.findings) == 2
    assert all("Input is not invertible" in finding.summary for finding in ran.findings)


def test_the_founding_cases_hold_in_a_graph(opconform):
    flags = ["--op=pad,zeropad2d,unflatten", "--dtype=bool,int8,int16,float32", "--check=values,errors"]
    ran = opconform("run", "--framework=torch,paddle,tensorflow", "--level=smoke", "--mode=eager,graph", *flags)
    assert ran.status == 0, ran.output
    cells = {
        (column.run.framework, *key): cell
        for column in read_columns([ran.folder])
        for key, cell in column.cells.items()
    }
    for mode in ("eager", "graph"):
        for dtype in ("bool", "int8"):
            verdicts = [
                cells[name, "zeropad2d", "values", dtype, mode].verdict for name in ("torch", "paddle", "tensorflow")
            ]
            assert verdicts == ["pass", "unsupported", "pass"]
        accepted = cells["paddle", "unflatten", "errors", "float32", mode]
        assert accepted.verdict == "fail"
        assert [finding.known for finding in accepted.findings] == ["unflatten-accepts-invalid-sizes"]


def test_a_tracers_refusal_to_seed_is_not_taken_for_that_of_the_op(opconform):
    flags = ["--op=dropout", "--dtype=float32", "--check=values,errors", "--level=smoke", "--mode=graph"]
    ran = opconform("run", "--framework=lenient_dropout:LenientDropout", *flags)
    assert {cell.check: [finding.symptom for finding in cell.findings] for cell in ran.cells} == {
        "values": [],
        "errors": ["missing-error"],
    }


@pytest.mark.parametrize(
    ("framework", "case", "entry"),
    [
        ("torch", "as_strided/gradients/float32/graph/windows", "traced-as-strided-gradient-is-overwritten"),
        ("paddle", "full_like/values/float32/graph/with-dtype-small-plain", "program-full-like-value-through-float32"),
        ("tensorflow", "geglu/values/float32/graph/small-special-6", "grappler-reorders-a-product"),
        ("tensorflow", "cosine_similarity/values/float32/graph/small-finite-pairs", "grappler-reorders-a-product"),
        ("tensorflow", "max_with_index/values/float32/compiled/small-inf-pairs", "max-drops-nan-under-xla"),
        ("tensorflow", "rms_norm/gradients/float32/compiled/small-huge", "xla-gradient-of-a-norm-flushes-a-cube"),
    ],
)
def test_a_formula_explains_all_that_a_mode_gets_wrong(stock_results, framework, case, entry):
    op, check, dtype, mode, name = case.split("/")
    (cell,) = stock_results(framework, f"--op={op} --check={check} --dtype={dtype} --mode={mode}", case=name)
    assert {finding.known for finding in cell.findings} == {entry}
