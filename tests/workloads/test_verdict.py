"""A workload that is written out here, on NumPy backends."""

import json
import shlex

import pytest

from opconform.errors import UserError
from opconform.report.markdown import matrix_markdown
from opconform.report.matrix import Matrix
from opconform.report.workloads import model_verdict
from opconform.workloads.file import read


def tensor(*shape, **more):
    return {"dtype": "float32", "shape": shape, **more}


def call(op, count, phase="forward", links=None, **args):
    return {"type": "call", "op": f"aten.{op}.default", "phase": phase, "count": count, "args": args, **(links or {})}


HEADER, END = {"type": "workload", "format": 1}, {"type": "end", "status": "complete"}
CALLS = [
    call("tanh", 20, links={"id": 1, "gradients": ["self"]}, self=tensor(4, 5)),
    call("tanh_backward", 20, "backward", {"of": 1}, grad_output=tensor(4, 5), output=tensor(4, 5)),
    call("tanh", 9, self=tensor(6)),
    call("exp", 7, self=tensor(4, 5)),
    call("exp", 3, self=tensor(4, 5, strides=[1, 4])),
    call("mm", 5, self=tensor(700, 300), mat2=tensor(300, 900, strides=[1, 300])),
    call("mul", 11, self=tensor(4, 5, strides=[0, 2], offset=1), other=0.5),
    call("sqrt", 12, self=tensor(3)),
    call("sin", 6, self=tensor(3)),
    call("shuffle", 7, self=tensor(3), how="<b>__import__('os').abort()"),
    call("detach", 50, self=tensor(3)),
]


def write(path, lines):
    path.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))
    return path


def counts(verdict):
    return {fate: count for fate, count in verdict.counts.items() if count}


def test_each_fate_is_counted_shown_and_rerun(opconform, tmp_path):
    write(tmp_path / "net.workload", [HEADER, *CALLS, END])
    ran = opconform("run", "--framework=modelled:Faulty", "--workload=net.workload")
    verdict = model_verdict(ran.column, "net")
    assert ran.status == 1
    assert counts(verdict) == {"wrong": 28, "missing": 12, "fallen back": 6, "not covered": 7, "right": 47}
    assert [(group.op.split(".")[1], group.count) for group in verdict.groups] == [
        ("tanh_backward", 20), ("mm", 5), ("exp", 3), ("sqrt", 12), ("sin", 6), ("shuffle", 7),
    ]  # fmt: skip
    html = (ran.folder / "index.html").read_text()
    for report in (ran.output, matrix_markdown(Matrix([ran.column])), html):
        assert "28.0% wrong" in report and "aten.shuffle.default" in report and "aten.detach.default 50" in report
    assert "<b>__import__" not in html

    again = opconform(*shlex.split(verdict.groups[1].outcome.rerun)[1:])
    assert again.status == 1 and "out[345, 678] = " in again.output and "a=float32[700, 300]" in again.output


def test_a_recast_workload_and_the_next_one_in_the_same_folder_each_keep_their_verdict(opconform, tmp_path):
    write(tmp_path / "net.workload", [HEADER, *CALLS, END])
    cut_short = {"type": "end", "status": "incomplete", "note": "the script raised KeyError"}
    write(tmp_path / "next.workload", [HEADER, call("exp", 2, self=tensor(9, dtype="float64")), cut_short])
    first = opconform("run", "--framework=modelled:Sound", "--workload=net.workload", "--dtype=float64")
    assert first.status == 0 and {cell.dtype for cell in first.cells} == {"float64"}
    second = opconform("run", "--framework=modelled:Sound", "--workload=next.workload", "--resume")
    assert "incomplete: the script raised KeyError" in second.output
    assert counts(model_verdict(second.column, "net in float64")) == {"not covered": 7, "right": 93}
    assert counts(model_verdict(second.column, "next")) == {"right": 2}


def test_a_call_that_cannot_be_judged_is_never_right(results, tmp_path):
    huge = call("exp", 1, self=tensor(2**20, 2**20))
    unfit = call("mm", 1, self=tensor(2, 3), mat2=tensor(4, 5))
    write(tmp_path / "odd.workload", [HEADER, huge, unfit, END])
    cells = {cell.op: cell for cell in results("modelled:Sound", "--workload=odd.workload")}
    assert {cell.verdict for cell in cells.values()} == {"unjudged"}
    assert "of memory" in cells["exp"].note and "the inner axes differ" in cells["matmul"].note


def test_a_workload_with_nothing_to_test_lists_its_calls(results, tmp_path):
    write(tmp_path / "odd.workload", [HEADER, CALLS[-2], call("gelu", 2, self="no tensor", approximate=1), END])
    with pytest.raises(UserError, match=r"none of its 9 calls.*\n  7 of aten.shuffle.default.*\n  2 of aten.gelu"):
        results("modelled:Sound", "--workload=odd.workload")


@pytest.mark.parametrize(
    ("lines", "complaint"),
    [
        ([], ":1: not a workload file: it is empty"),
        (["import os"], ":1: not a workload file"),
        ([HEADER | {"format": 2}, "anything"], ":1: workload format 2 is newer"),
        ([HEADER, CALLS[2]], ":2: damaged workload: it is cut short"),
        ([HEADER, CALLS[2], '{"type": "call", "op"', END], ":3: damaged workload"),
        ([HEADER, END, CALLS[2]], ":3: damaged workload: a line follows the end"),
        ([HEADER, CALLS[2] | {"count": 0}, END], ":2: .*count"),
        ([HEADER, CALLS[2] | {"op": "os.system('ls')"}, END], ":2: .*op"),
        ([HEADER, call("exp", 1, self=tensor(-1)), END], ":2: .*the argument self: .*shape"),
        ([HEADER, call("exp", 1, self=tensor(2, strides=[1, 1])), END], ":2: .*one stride for each axis"),
        ([HEADER, call("exp", 1, self=tensor(2, dtype="flaot32")), END], ":2: .*did you mean 'float32'"),
        ([HEADER, call("exp", 1, self=[[[[[1]]]]]), END], ":2: .*nested too deep"),
        ([HEADER, CALLS[1], END], ":2: .*no call has the id 1"),
        ([HEADER, CALLS[0], CALLS[0], END], ":3: .*line 2 has the id 1 too"),
    ],
)
def test_a_bad_file_is_refused_by_line_and_cause(tmp_path, lines, complaint):
    with pytest.raises(UserError, match=f"bad.workload{complaint}"):
        read(write(tmp_path / "bad.workload", lines))
