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
